import { type InferResult, type NotNull, sql } from 'kysely';

import type { HoursFilters } from '@contract/api/admin/hours';
import type { HoursEntry, LoggableActivity } from '@contract/api/hours';
import { PUBLIC_STATUSES } from '@contract/rules/activities';
import { toHours } from '@contract/rules/hours';

import type { Actor } from '../../actor';
import { isAnyOf, isInList, ordering } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { inScope, matchesActivityFilter, matchesPersonOrActivity } from '../activities';
import { hasPart } from './seats';

const originalMinutes = sql<number | null>`(
  select previous_minutes from hour_corrections
  where entry_id = hour_entries.id order by id limit 1)`;

// Left joins, although each finds a row: the planner drops those from a count.
export function selectEntries({ db }: Tx) {
  return db
    .selectFrom('hour_entries')
    .leftJoin('activities', 'activities.id', 'hour_entries.activity_id')
    .selectAll('hour_entries')
    .select(['activities.title', 'activities.starts_at', 'activities.estimated_minutes'])
    .select(originalMinutes.as('original_minutes'))
    .$narrowType<{ title: NotNull }>();
}

export function selectManagedEntries(tx: Tx, actor: Actor) {
  return selectEntries(tx).where(inScope(tx, actor, 'hours.review', 'hour_entries.activity_id'));
}

const SORTS = {
  created_at: 'hour_entries.created_at',
  activity_day: 'hour_entries.day',
  hours: 'hour_entries.minutes',
  name: 'people.sort_name',
  activity: 'activities.sort_title',
};

/** The managers' list. The query comes wrapped, because Kysely refuses to be awaited. */
export async function filterManagedEntries(tx: Tx, actor: Actor, input: HoursFilters) {
  const query = selectManagedEntries(tx, actor)
    .leftJoin('people', 'people.id', 'hour_entries.person_id')
    .select(['people.name', 'people.surname'])
    .$narrowType<{ name: NotNull; surname: NotNull }>()
    .where(await matchesActivityFilter(tx, actor, 'hours.review', input['filter[activity_id]']))
    .where(isInList('hour_entries.state', input['filter[state]']))
    .where(
      matchesPersonOrActivity(input['filter[search]'], {
        person: 'hour_entries.person_id',
        activity: 'hour_entries.activity_id',
      }),
    )
    .orderBy(ordering(SORTS, input.sort ?? '-created_at', 'hour_entries.id'));

  return { query };
}

/** The published activities in which a person has a part. */
export function selectSeatedActivities(tx: Tx, personId: number) {
  return tx.db
    .selectFrom('activities')
    .innerJoin('applications', 'applications.activity_id', 'activities.id')
    .select(['activities.id', 'title', 'starts_at', 'estimated_minutes'])
    .where('applications.person_id', '=', personId)
    .where(hasPart(tx))
    .where(isAnyOf('activities.status', PUBLIC_STATUSES));
}

export type SeatedActivity = InferResult<ReturnType<typeof selectSeatedActivities>>[number];

export function presentLoggable({
  id,
  title,
  starts_at,
  estimated_minutes,
}: SeatedActivity): LoggableActivity {
  return {
    id,
    title,
    activity_from: starts_at?.toISOString() ?? null,
    estimated_hours: estimated_minutes && toHours(estimated_minutes),
  };
}

export function presentEntry(
  { tenant }: Tx,
  row: InferResult<ReturnType<typeof selectEntries>>[number],
): HoursEntry {
  return {
    ...row,
    user_id: row.person_id,
    activity: presentLoggable({ ...row, id: row.activity_id }),
    activity_day: row.day,
    hours: toHours(row.minutes),
    validated_to: row.validator_id,
    original_hours: row.original_minutes && toHours(row.original_minutes),
    upload_type: tenant.id,
    formsSend: row.answers,
    created_at: row.created_at.toISOString(),
  };
}

export async function loadEntry(tx: Tx, id: number): Promise<HoursEntry> {
  return presentEntry(
    tx,
    await selectEntries(tx).where('hour_entries.id', '=', id).executeTakeFirstOrThrow(),
  );
}
