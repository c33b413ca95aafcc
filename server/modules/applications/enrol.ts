import type { Insertable } from 'kysely';

import type { Activity } from '@contract/api/activities';
import { ApplicationStatus } from '@contract/rules/applications';

import { isAnyOf } from '../../db/lists';
import type { Tables } from '../../db/tables';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { found } from '../../refusal';
import { requirePlans } from '../premium';
import { chooseSlots, requireAge } from './choice';
import { groupsOf } from './groups';
import { bookParties } from './parties';
import { fillSeats, setStatus } from './seats';

/** What a person said, or has yet to say, on joining. */
export type Statement = Required<
  Pick<
    Insertable<Tables['applications']>,
    'comment' | 'answers' | 'accepted_terms' | 'pending_confirmation' | 'guardian_consent_at'
  >
>;

/** Someone who is added by another has said nothing yet, and is asked. */
export const UNCONFIRMED: Statement = {
  comment: '',
  answers: '[]',
  accepted_terms: '',
  pending_confirmation: 'consent',
  guardian_consent_at: null,
};

/** A relative or a child whom someone books along. */
export interface Companion {
  personId: number;
  statement: Statement;
}

interface Party {
  personIds: number[];
  statement: Statement;
  /** The family of someone who applies alone. */
  companions?: Companion[];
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

/** Creates applications or renews earlier ones, and returns their ids. */
export async function saveApplications(
  tx: Tx,
  activity: Activity,
  people: Companion[],
  standing: { booked_with: number | null; whole_series: boolean },
): Promise<number[]> {
  const ids: number[] = [];

  for (const alike of groupsOf(people, ({ statement }) => JSON.stringify(statement))) {
    const { statement } = found(alike[0]);
    const renewed = { ...statement, ...standing, applied_at: tx.now, is_archived: false };

    const saved = await tx.db
      .insertInto('applications')
      .values(
        alike.map(({ personId }) => ({
          ...renewed,
          status: ApplicationStatus.applied,
          activity_id: activity.id,
          person_id: personId,
        })),
      )
      .onConflict((clash) => clash.constraint('one_application_each').doUpdateSet(renewed))
      .returning('id')
      .execute();

    ids.push(...saved.map(({ id }) => id));
  }

  if (ids.length > 0) await forgetEarlierBookings(tx, ids);

  return ids;
}

/** The one way into an activity. A party is seated, reviewed or waits as a whole, slot by slot. */
export async function enrol(tx: Tx, activity: Activity, party: Party): Promise<Enrolment> {
  const { personIds, statement, companions = [], slotIds, byId, isChosen = false } = party;
  const slots = await chooseSlots(tx, activity, party);
  const everyone = [...personIds, ...companions.map(({ personId }) => personId)];

  await requirePlans(tx, activity, everyone);
  await requireAge(tx, activity, everyone, slots);

  const whole_series = activity.slot_summary !== null && !slotIds;
  const people = personIds.map((personId) => ({ personId, statement }));

  const ids = await saveApplications(tx, activity, people, { whole_series, booked_with: null });
  const companionIds = await saveApplications(tx, activity, companions, {
    whole_series,
    booked_with: found(ids[0]),
  });

  const reason = { cause: byId === undefined ? 'applied' : 'added', byId: byId ?? null } as const;
  const placed = await bookParties(tx, activity, {
    ...reason,
    parties: [[...ids, ...companionIds].map((id) => ({ id, status: ApplicationStatus.applied }))],
    slotIds: idsOf(slots),
    isChosen,
  });

  const isSeated = isChosen || placed.some(({ state }) => state === 'seated');
  const status = isSeated ? ApplicationStatus.selected : ApplicationStatus.applied;

  await setStatus(tx, { ...reason, ids, status });
  await setStatus(tx, { ids: companionIds, status, cause: 'added', byId: personIds[0] });
  await fillSeats(tx, [activity.id]);

  return { ids, status, isWaiting: !isSeated && placed.every(({ state }) => state === 'waiting') };
}
