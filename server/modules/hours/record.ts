import { sql } from 'kysely';

import type { Problems } from '@contract/problems';
import { entryProblems, LIVE_STATES, toHours, toMinutes } from '@contract/rules/hours';
import { dayIn } from '@contract/time';

import { isAnyOf } from '../../db/lists';
import { lockPerson } from '../../db/locks';
import type { HoursSource } from '../../db/tables/hours';
import type { Tx } from '../../db/tx';
import { conflict, foundAll, refuseProblems } from '../../refusal';
import { earningBar, isSameWork } from './seats';

/** Entries as they are once no one else is changing them, so that an edit and a review never cross. */
export async function lockEntries({ db }: Tx, ids: number[]) {
  const rows = await db
    .selectFrom('hour_entries')
    .selectAll()
    .select(earningBar('hour_entries').as('bar'))
    .where(isAnyOf('id', ids))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();

  return foundAll(rows, ids);
}

export const nextRevision = { revision: sql<number>`revision + 1` };

interface Work {
  personId: number;
  activityStart: Date | null;
  hours: number;
  activity_day: string;
}

export const firstDayOf = ({ tenant }: Tx, { activityStart }: Work) =>
  activityStart && dayIn(tenant.time_zone, activityStart);

/**
 * Why hours cannot have been worked. Two entries for one day could each pass the daily limit alone, so
 * the caller holds the person's lock. Lock order: the person, then entries by ascending id.
 */
export async function workProblems(tx: Tx, work: Work, replacedEntryId = 0): Promise<Problems> {
  const { minutes } = await tx.db
    .selectFrom('hour_entries')
    .select(sql<number>`coalesce(sum(minutes), 0)`.as('minutes'))
    .where('person_id', '=', work.personId)
    .where('day', '=', work.activity_day)
    .where(isAnyOf('state', LIVE_STATES))
    .where('id', '!=', replacedEntryId)
    .executeTakeFirstOrThrow();

  return entryProblems(work, {
    today: tx.today,
    firstDay: firstDayOf(tx, work),
    otherHoursThatDay: toHours(minutes),
  });
}

interface Parties {
  personId: number;
  activityId: number;
  /** For automatic hours: the slot that they pay for. */
  slotId?: number;
}

/** Why a person can have no such hours in an activity, if so. The caller holds the person's lock. */
export async function hoursRefusal({ db }: Tx, entry: Work & Parties, replacedEntryId = 0) {
  const { personId, activityId } = entry;

  const standing = await db
    .selectFrom('applications')
    .select(earningBar('applications').as('bar'))
    .select(
      sql<boolean>`exists (
        select from hour_entries
        where activity_id = ${activityId} and person_id = ${personId} and id <> ${replacedEntryId}
          and slot_id is not null and ${isSameWork(entry)}
          and ${isAnyOf('state', LIVE_STATES)})`.as('isCredited'),
    )
    .where('person_id', '=', personId)
    .where('activity_id', '=', activityId)
    .executeTakeFirst();

  return standing?.bar ?? (standing?.isCredited ? 'hours_credited' : null);
}

/** Refuses a new entry, or the new content of one, for any of the reasons above. */
export async function checkEntry(
  tx: Tx,
  entry: Work & Parties,
  replacedEntryId = 0,
): Promise<void> {
  const refusal = await hoursRefusal(tx, entry, replacedEntryId);
  if (refusal) throw conflict(refusal);

  refuseProblems(await workProblems(tx, entry, replacedEntryId));
}

export interface NewEntry extends Work, Parties {
  source: HoursSource;
  commentary: string;
  /** Who vouches for them from the start. Nobody does for their own, which stay pending. */
  validatorId?: number | null;
  paidTime?: boolean;
  answers?: { id: number; value: string }[];
}

/** Records hours, whatever their source. Only an import goes another way, `recordPastHours`. */
export async function recordHours(tx: Tx, entry: NewEntry) {
  const personThatDay = await lockPerson(tx, entry.personId);
  await checkEntry(tx, entry);

  const isValidated = entry.validatorId !== undefined && entry.validatorId !== entry.personId;

  return tx.db
    .insertInto('hour_entries')
    .values({
      ...personThatDay,
      person_id: entry.personId,
      activity_id: entry.activityId,
      slot_id: entry.slotId,
      day: entry.activity_day,
      minutes: toMinutes(entry.hours),
      commentary: entry.commentary,
      paid_time: entry.paidTime ?? false,
      answers: JSON.stringify(entry.answers ?? []),
      source: entry.source,
      state: isValidated ? 'validated' : 'pending',
      validator_id: isValidated ? entry.validatorId : null,
      created_at: tx.now,
    })
    .returning(['id', 'person_id', 'activity_id', 'minutes', 'state'])
    .executeTakeFirstOrThrow();
}

export type Recorded = Awaited<ReturnType<typeof recordHours>>;
