import type { Insertable } from 'kysely';

import type { Activity } from '@contract/api/activities';
import { ApplicationStatus } from '@contract/rules/applications';

import { isAnyOf } from '../../db/lists';
import type { Tables } from '../../db/tables';
import type { Tx } from '../../db/tx';
import { requirePlans } from '../premium';
import { chooseSlots, requireAge } from './choice';
import { bookParties } from './parties';
import { moveApplications } from './seats';

/** What a person said, or has yet to say, on joining. */
export type Statement = Required<
  Pick<
    Insertable<Tables['applications']>,
    'comment' | 'answers' | 'accepted_terms' | 'pending_confirmation'
  >
>;

/** Someone who is added by another has said nothing yet, and is asked. */
export const UNCONFIRMED: Statement = {
  comment: '',
  answers: '[]',
  accepted_terms: '',
  pending_confirmation: 'consent',
};

interface Party {
  personIds: number[];
  statement: Statement;
  /** The shifts that they ask for. Absent, all that are to come, and those that are added later. */
  slotIds?: number[];
  /** Who adds them. Absent where a person applies alone. */
  byId?: number | null;
  /** A manager's choice needs no review, and is refused instead of made to wait. */
  isChosen?: boolean;
}

export interface Enrolment {
  ids: number[];
  status: ApplicationStatus;
  /** In line for every slot that they asked for. */
  isWaiting: boolean;
}

/** Someone who comes back starts afresh. */
async function forgetEarlierBookings({ db }: Tx, applicationIds: number[]): Promise<void> {
  await db
    .updateTable('bookings')
    .set({ is_dropped: true, attendance: null })
    .where(isAnyOf('application_id', applicationIds))
    .where('state', '=', 'released')
    .execute();
}

/** The one way into an activity. A party is seated, reviewed or waits as a whole, slot by slot. */
export async function enrol(tx: Tx, activity: Activity, party: Party): Promise<Enrolment> {
  const { personIds, statement, slotIds, byId, isChosen = false } = party;
  const slots = await chooseSlots(tx, activity, party);

  await requirePlans(tx, activity, personIds);
  await requireAge(tx, activity, personIds, slots);

  const renewed = {
    ...statement,
    applied_at: tx.now,
    is_archived: false,
    booked_with: null,
    whole_series: activity.slot_summary !== null && !slotIds,
  };

  const applications = await tx.db
    .insertInto('applications')
    .values(
      personIds.map((personId) => ({
        ...renewed,
        status: ApplicationStatus.applied,
        activity_id: activity.id,
        person_id: personId,
      })),
    )
    .onConflict((clash) => clash.constraint('one_application_each').doUpdateSet(renewed))
    .returning('id')
    .execute();

  const ids = applications.map(({ id }) => id);
  await forgetEarlierBookings(tx, ids);

  const reason = { cause: byId === undefined ? 'applied' : 'added', byId: byId ?? null } as const;
  const placed = await bookParties(tx, activity, {
    ...reason,
    parties: [ids.map((id) => ({ id, status: ApplicationStatus.applied }))],
    slotIds: slots.map(({ id }) => id),
    isChosen,
  });

  const isSeated = isChosen || placed.some(({ state }) => state === 'seated');
  const status = isSeated ? ApplicationStatus.selected : ApplicationStatus.applied;
  await moveApplications(tx, { ...reason, ids, status });

  return { ids, status, isWaiting: !isSeated && placed.every(({ state }) => state === 'waiting') };
}
