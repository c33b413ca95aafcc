import { sql } from 'kysely';

import { entryProblems, toHours, toMinutes } from '@contract/rules/hours';
import { dayIn } from '@contract/time';

import { isAnyOf } from '../../db/lists';
import { lockPerson } from '../../db/locks';
import type { HoursSource } from '../../db/tables/hours';
import type { Tx } from '../../db/tx';
import { foundAll, refuseProblems } from '../../refusal';

/** Entries as they are once no one else is changing them, so that an edit and a review never cross. */
export async function lockEntries({ db }: Tx, ids: number[]) {
  const rows = await db
    .selectFrom('hour_entries')
    .selectAll()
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

/**
 * Refuses hours that cannot have been worked. Two entries for one day could each pass the daily limit
 * alone, so the caller holds the person's lock. Lock order: the person, then entries by ascending id.
 */
export async function checkWork(tx: Tx, work: Work, replacedEntryId = 0): Promise<void> {
  const { minutes } = await tx.db
    .selectFrom('hour_entries')
    .select(sql<number>`coalesce(sum(minutes), 0)`.as('minutes'))
    .where('person_id', '=', work.personId)
    .where('day', '=', work.activity_day)
    .where(isAnyOf('state', ['pending', 'validated']))
    .where('id', '!=', replacedEntryId)
    .executeTakeFirstOrThrow();

  const firstDay = work.activityStart && dayIn(tx.tenant.time_zone, work.activityStart);

  refuseProblems(
    entryProblems(work, { today: tx.today, firstDay, otherHoursThatDay: toHours(minutes) }),
  );
}

interface NewEntry extends Work {
  activityId: number;
  source: HoursSource;
  commentary: string;
  paidTime: boolean;
  answers: { id: number; value: string }[];
}

/** The one function that records hours, whatever their source. */
export async function recordHours(tx: Tx, entry: NewEntry): Promise<number> {
  const personThatDay = await lockPerson(tx, entry.personId);
  await checkWork(tx, entry);

  const { id } = await tx.db
    .insertInto('hour_entries')
    .values({
      ...personThatDay,
      person_id: entry.personId,
      activity_id: entry.activityId,
      day: entry.activity_day,
      minutes: toMinutes(entry.hours),
      commentary: entry.commentary,
      paid_time: entry.paidTime,
      answers: JSON.stringify(entry.answers),
      source: entry.source,
      state: 'pending',
      created_at: tx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  return id;
}
