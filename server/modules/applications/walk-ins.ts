import { ApplicationStatus, isAccepted } from '@contract/rules/applications';

import type { Tx } from '../../db/tx';
import { conflict } from '../../refusal';
import { bookingsOf, dropped, isHeld, place } from './bookings';
import { UNCONFIRMED } from './enrol';
import { setStatus } from './seats';

// The caller holds the activity's lock.

const { applied, selected, notSelected, withdrawn } = ApplicationStatus;

interface WalkIn {
  activityId: number;
  slotId: number;
  personId: number;
  byId: number | null;
}

/** Someone who is already there fits whatever the quota, and takes nobody's seat. Returns their application. */
export async function seatWalkIn(
  tx: Tx,
  { activityId, slotId, personId, byId }: WalkIn,
): Promise<number> {
  const { id, status } = await tx.db
    .insertInto('applications')
    .values({
      ...UNCONFIRMED,
      status: applied,
      activity_id: activityId,
      person_id: personId,
      applied_at: tx.now,
    })
    .onConflict((clash) =>
      clash.constraint('one_application_each').doUpdateSet({ is_archived: false }),
    )
    .returning(['id', 'status'])
    .executeTakeFirstOrThrow();

  const others = (await bookingsOf(tx, [id])).filter(({ slot_id }) => slot_id !== slotId);

  // The door of one shift neither overturns a manager's decision nor makes it for the other shifts.
  if (status === notSelected) throw conflict('walk_in_not_selected');
  if (others.some(({ state }) => state === 'requested')) throw conflict('walk_in_under_review');

  const reason = { cause: 'added', byId } as const;
  const seat = { application_id: id, slot_id: slotId, state: 'seated', line_number: null } as const;

  await place(tx, [seat, ...others.filter((booking) => !isHeld(booking)).map(dropped)], reason);

  await tx.db
    .updateTable('bookings')
    .set({ party_size: 0 })
    .where('application_id', '=', id)
    .where('slot_id', '=', slotId)
    .execute();

  if (!isAccepted(status)) await setStatus(tx, { ids: [id], status: selected, ...reason });

  return id;
}

/** Undoes a walk-in, and with their only booking their application. */
export async function releaseWalkIn(tx: Tx, applicationId: number, slotId: number): Promise<void> {
  const held = (await bookingsOf(tx, [applicationId])).filter(isHeld);
  const cause = 'withdrawn';

  await place(tx, held.filter(({ slot_id }) => slot_id === slotId).map(dropped), { cause });

  if (held.length === 1) await setStatus(tx, { ids: [applicationId], status: withdrawn, cause });
}
