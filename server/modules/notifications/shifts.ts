import { type ApplicationStatus, isAccepted } from '@contract/rules/applications';
import type { NotificationKind } from '@contract/rules/notifications';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { found } from '../../refusal';
import { type BookingMove, bookingsMoved, groupsOf, type Reason } from '../applications';
import { type SlotChange, slotChanged } from '../shifts';
import { sendMessage } from './messages';
import { notify } from './notify';

const EDIT_KINDS = { moved: 'slotMoved', relocated: 'slotRelocated' } as const;

async function tellOfSlotChange(tx: Tx, { kind, booked, ...change }: SlotChange): Promise<void> {
  if (booked.length === 0 || kind === 'renamed') return;

  const personIds = booked.map(({ personId }) => personId);

  if (kind === 'postponed' || kind === 'cancelled')
    return sendMessage(tx, { ...change, kind, personIds });

  await notify(
    tx,
    personIds.map((person_id) => ({
      person_id,
      kind: EDIT_KINDS[kind],
      activity_id: change.activityId,
      slot_id: change.slotId,
    })),
  );
}

/** What the application's own change of status does not tell already. */
function kindOfBooking(
  cause: Reason['cause'],
  { from, to }: BookingMove,
  { hasSlots, status }: { hasSlots: boolean; status: ApplicationStatus },
): NotificationKind | null {
  if (from === 'seated' && to === 'released') {
    if (cause === 'picked' && hasSlots) return 'slotGivenUp';

    return cause === 'picked' || cause === 'withdrawn' ? 'seatGivenUp' : null;
  }

  if (cause === 'extended') return 'slotsAdded';
  if (to !== 'seated' || !isAccepted(status) || !hasSlots) return null;
  if (cause === 'promoted') return from === 'waiting' ? 'slotPromoted' : null;

  return cause === 'picked' || cause === 'added' ? 'slotBooked' : null;
}

const tellOfBookings = bookingsMoved.subscriber(async (tx, { cause, moves, byId }) => {
  if (cause === 'applied' || cause === 'decided' || cause === 'cancelled') return;

  const applications = await tx.db
    .selectFrom('applications')
    .innerJoin('activities', 'activities.id', 'applications.activity_id')
    .select(['applications.id', 'applications.status', 'has_slots as hasSlots'])
    .where(
      isAnyOf(
        'applications.id',
        moves.map(({ applicationId }) => applicationId),
      ),
    )
    .execute();
  const byApplication = new Map(applications.map((each) => [each.id, each]));

  const news = moves.flatMap((move) => {
    const kind = kindOfBooking(cause, move, found(byApplication.get(move.applicationId)));

    return kind ? { ...move, kind } : [];
  });

  // Several shifts of one person are one piece of news.
  await notify(
    tx,
    groupsOf(news, ({ applicationId, kind }) => `${applicationId} ${kind}`).map((alike) => {
      const { kind, personId, activityId, slotId } = found(alike[0]);

      return {
        kind,
        person_id: personId,
        activity_id: activityId,
        actor_id: byId,
        ...(kind !== 'seatGivenUp' && { slot_id: slotId }),
      };
    }),
  );
});

export const shiftSubscribers = [slotChanged.subscriber(tellOfSlotChange), tellOfBookings];
