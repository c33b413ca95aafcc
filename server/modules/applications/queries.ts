import { sql } from 'kysely';

import type { Activity } from '@contract/api/activities';
import { CURRENT_STATUSES } from '@contract/rules/activities';
import { MAX_OVERLAPS } from '@contract/rules/applications';
import { addBusinessHours, URGENT_AFTER_HOURS } from '@contract/rules/business-hours';
import type { HoursState } from '@contract/rules/hours';

import type { Actor } from '../../actor';
import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { awaitsDecision, inScope } from '../activities';

export function selectManagedApplications(tx: Tx, actor: Actor) {
  return tx.db
    .selectFrom('applications')
    .where(inScope(tx, actor, 'applications.review', 'applications.activity_id'));
}

/** The minutes in one state that the person of each row of `applications` has in its activity. */
export const minutesIn = (state: HoursState) => sql<number>`(
  select coalesce(sum(minutes), 0) from hour_entries
  where activity_id = applications.activity_id and person_id = applications.person_id
    and state = ${sql.lit(state)})`;

/** Since when each row of `applications` has been in a manager's queue. */
export const queuedAt = sql<Date>`(
  select min(booked_at) from bookings
  where application_id = applications.id and state = 'requested')`;

/** Whether the promised time for an answer is nearly over, or past. */
export function isUrgent({ tenant, now }: Tx) {
  const threshold = addBusinessHours(tenant.time_zone, now, -URGENT_AFTER_HOURS);

  return sql<boolean>`(${awaitsDecision} and exists (select from bookings
    where application_id = applications.id and state = 'requested' and booked_at <= ${threshold}))`;
}

/**
 * A person's other commitments at the same time as the slots of an activity: those that they have
 * booked, or else any that they could. Two that merely touch do not overlap.
 */
export async function findOverlaps(
  { db, now }: Tx,
  personId: number,
  activity: Activity,
  { onlyBooked = false } = {},
) {
  if (activity.continuous_activity && !activity.slot_summary) return [];

  const isBooked = sql<boolean>`exists (select from bookings as own
    where own.slot_id = here.id and own.application_id = ${activity.activity_user_id} and own.state <> 'released')`;

  return db
    .selectFrom('applications')
    .innerJoin('activities', 'activities.id', 'applications.activity_id')
    .innerJoin('bookings', 'bookings.application_id', 'applications.id')
    .innerJoin('slots as there', 'there.id', 'bookings.slot_id')
    .innerJoin('slots as here', (join) =>
      join
        .onRef('there.starts_at', '<', 'here.ends_at')
        .onRef('there.ends_at', '>', 'here.starts_at'),
    )
    .select(['activities.id', 'activities.title'])
    .select(sql<number[]>`array_agg(distinct here.id)`.as('slot_ids'))
    .where('applications.person_id', '=', personId)
    .where('bookings.state', '!=', 'released')
    .where(isAnyOf('activities.status', CURRENT_STATUSES))
    .where('activities.id', '!=', activity.id)
    .where(sql<boolean>`(has_slots or not continuous_activity)`)
    .where('here.activity_id', '=', activity.id)
    .where('here.cancelled_at', 'is', null)
    .$if(activity.slot_summary !== null, (all) => all.where('here.ends_at', '>', now))
    .$if(onlyBooked, (all) => all.where(isBooked))
    .groupBy(['activities.id', 'activities.title'])
    .orderBy(sql`min(there.starts_at)`)
    .orderBy('activities.id')
    .limit(MAX_OVERLAPS)
    .execute();
}
