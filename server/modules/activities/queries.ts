import { sql } from 'kysely';

import type { Activity } from '@contract/api/activities';
import { PUBLIC_STATUSES } from '@contract/rules/activities';

import { type Actor, personIdOf } from '../../actor';
import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { found } from '../../refusal';
import { questionsOfActivity } from '../questions';
import { inScope } from './access';
import { presentActivity } from './presenters';

export const ACTIVITY_SORTS = {
  activity_from: 'activities.starts_at',
  deadline: 'activities.deadline',
  title: 'activities.sort_title',
  status: 'activities.status',
  created_at: 'activities.created_at',
};

// One unlimited slot makes the whole activity unlimited.
const quota = sql<number>`(
  select case when min(quota) = 0 then 0 else sum(quota) end
  from slots where activity_id = activities.id)`;

const occupiedQuota = sql<number>`(
  select coalesce(sum(party_size), 0) from slots join bookings on slot_id = slots.id
  where activity_id = activities.id and state = 'seated')`;

const locations = sql<Activity['locations']>`(
  select coalesce(json_agg(json_build_object(
    'id', id, 'address', address, 'location_lat', latitude, 'location_lng', longitude
  ) order by position), '[]')
  from locations where activity_id = activities.id)`;

const cause = sql<Activity['cause']>`(
  select json_build_object('id', id, 'title', title, 'cover', cover)
  from causes where id = activities.cause_id)`;

const beneficiary = sql<Activity['beneficiary']>`(
  select json_build_object('id', id, 'bussiness_name', business_name)
  from organizations where id = activities.organization_id)`;

/** How each activity stands right now: its taken seats, and the application of `personId`, if any. */
export function selectStandings({ db }: Tx, personId: number | null) {
  return db
    .selectFrom('activities')
    .leftJoin('applications', (join) =>
      join
        .onRef('applications.activity_id', '=', 'activities.id')
        .on('applications.person_id', '=', personId),
    )
    .select([
      'activities.id',
      'activities.revision',
      'applications.id as application_id',
      'applications.status as activity_user_status',
      occupiedQuota.as('occupied_quota'),
    ]);
}

/** Whole activities, in one statement. Whatever is added here needs a trigger that revises its activity. */
export function selectActivities(tx: Tx, personId: number | null) {
  return selectStandings(tx, personId).select([
    'activities.status',
    'title',
    'short_description',
    'description',
    'terms_and_conditions',
    'alternative_type',
    'color_alternative_type',
    'acceptance',
    'modality',
    'deadline',
    'continuous_activity',
    'starts_at',
    'ends_at',
    'estimated_minutes',
    'automate_hours_calculation',
    quota.as('quota'),
    locations.as('locations'),
    cause.as('cause'),
    beneficiary.as('beneficiary'),
    questionsOfActivity('application').as('questions'),
  ]);
}

/** An activity as the actor sees it. A draft or an archived one exists only for its own people. */
export async function loadActivity(tx: Tx, actor: Actor, id: number): Promise<Activity> {
  const row = await selectActivities(tx, personIdOf(actor))
    .where('activities.id', '=', id)
    .where((where) =>
      where.or([
        isAnyOf('activities.status', PUBLIC_STATUSES),
        where('applications.id', 'is not', null),
        inScope(tx, actor, 'activities.manage', 'activities.id'),
      ]),
    )
    .executeTakeFirst();

  return presentActivity(tx, found(row));
}
