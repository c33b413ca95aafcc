import { type RawBuilder, sql } from 'kysely';

import type { Activity } from '@contract/api/activities';
import { PUBLIC_STATUSES } from '@contract/rules/activities';
import { LIVE_STATUSES, UNDECIDED_STATUSES } from '@contract/rules/applications';

import { type Actor, personIdOf } from '../../actor';
import { isAmong, isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { found } from '../../refusal';
import { isLockedFor } from '../premium';
import { questionsOfActivity } from '../questions';
import { inScope } from './access';
import { type Participation, presentActivity } from './presenters';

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
  from slots where activity_id = activities.id and slots.cancelled_at is null)`;

const occupiedQuota = sql<number>`(
  select coalesce(sum(party_size), 0) from slots join bookings on slot_id = slots.id
  where activity_id = activities.id and state = 'seated')`;

/** The taken seats of a row of `slots`. */
export const seatedInSlot = sql<number>`(
  select coalesce(sum(party_size), 0) from bookings where slot_id = slots.id and state = 'seated')`;

/** An instant inside JSON, written as everywhere else on the wire. */
export const instantText = (instant: RawBuilder<unknown>) =>
  sql`to_char((${instant}) at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;

const ofNextSlot = (column: string) =>
  instantText(sql`(array_agg(${sql.ref(column)} order by is_booked desc, shift.starts_at, shift.id)
    filter (where is_ahead))[1]`);

const slotSummary = ({ now }: Tx) => sql<Activity['slot_summary']>`case when has_slots then (
  select json_build_object(
    'total', count(*),
    'upcoming', count(*) filter (where is_ahead),
    'seats_left', case when not bool_or(is_ahead and quota = 0)
      then coalesce(sum(greatest(quota - seated, 0)) filter (where is_ahead), 0) end,
    'booked', count(*) filter (where is_ahead and is_booked),
    'whole_series', coalesce(applications.whole_series and applications.status = any(${LIVE_STATUSES}), false),
    'next_from', ${ofNextSlot('shift.starts_at')},
    'next_to', ${ofNextSlot('shift.ends_at')})
  from (
    select id, starts_at, ends_at, quota, ends_at > ${now} as is_ahead, ${seatedInSlot} as seated,
      exists (select from bookings
        where slot_id = slots.id and application_id = applications.id and state <> 'released') as is_booked
    from slots where activity_id = activities.id and slots.cancelled_at is null) as shift) end`;

const locations = sql<Activity['locations']>`(
  select coalesce(json_agg(json_build_object(
    'id', id, 'address', address, 'location_lat', latitude, 'location_lng', longitude
  ) order by position), '[]')
  from locations where activity_id = activities.id)`;

export const causeOfActivity = sql<Activity['cause']>`(
  select json_build_object('id', id, 'title', title, 'cover', cover)
  from causes where id = activities.cause_id)`;

const organizationIn = (column: string) => sql<Activity['beneficiary']>`(
  select json_build_object('id', id, 'bussiness_name', business_name)
  from organizations where id = ${sql.ref(column)})`;

const organizationType = sql<Activity['organization_type']>`(
  select type from organizations where id = activities.organization_id)`;

const guideId = sql<number | null>`(
  select guide_id from activity_guides where activity_id = activities.id)`;

const filterValueIds = sql<number[]>`array(
  select value_id from activity_filter_values where activity_id = activities.id order by value_id)`;

/** Where the party of a row of `bookings` stands in its line, or null if it is not waiting. */
export const linePosition = sql<number | null>`case when bookings.state = 'waiting' then (
  select count(distinct line_number) from bookings as ahead
  where ahead.slot_id = bookings.slot_id and ahead.state = 'waiting'
    and ahead.line_number <= bookings.line_number) end`;

/** The best place in line of a row of `applications` that does nothing but wait. */
export const waitlistPosition = sql<number | null>`(
  select case when bool_and(state = 'waiting') then min(${linePosition}) end
  from bookings where application_id = applications.id and state <> 'released')`;

/** Of a row of `applications`: coming to one shift is attending, and only missing all is not. */
export const overallAttendance = sql<Activity['attendance']>`(
  select case when bool_or(attendance = 'attended') then 'attended'
    when bool_and(attendance is not null) then 'no-show' end
  from bookings where application_id = applications.id and (state = 'seated' or attendance is not null))`;

/** Whether a row of `applications` is in a manager's queue: undecided, not in line, and not called off. */
export const awaitsDecision = sql<boolean>`(${isAmong('applications.status', UNDECIDED_STATUSES)}
  and exists (select from bookings where application_id = applications.id and state = 'requested')
  and applications.activity_id not in (select id from activities where cancelled_at is not null))`;

export const undecidedCount = sql<number>`(
  select count(*) from applications where activity_id = activities.id and ${awaitsDecision})`;

// Runs only for the few activities to which the viewer applied. With `exists`, the planner may hash a whole table.
const participation = sql<Participation | null>`case when applications.id is not null then
  json_build_object(
    'waitlist_position', ${waitlistPosition},
    'attendance', ${overallAttendance},
    'survey_answered', (select id from survey_responses where application_id = applications.id) is not null) end`;

/** How each activity stands right now: its taken seats, and the application of `personId`, if any. */
export function selectStandings(tx: Tx, personId: number | null) {
  return tx.db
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
      'applications.pending_confirmation',
      participation.as('participation'),
      occupiedQuota.as('occupied_quota'),
      slotSummary(tx).as('slot_summary'),
      isLockedFor(tx, personId).as('premium_locked'),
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
    'requirements',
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
    'minimum_age',
    'type',
    'participants',
    'sdg_id',
    'shifts',
    'url_donar',
    'url_donar_name',
    'hidden_button',
    'is_premium',
    'requires_contract',
    'photo',
    'thumbnail',
    'cancelled_at',
    'cancellation_message',
    quota.as('quota'),
    locations.as('locations'),
    causeOfActivity.as('cause'),
    organizationIn('activities.organization_id').as('beneficiary'),
    organizationIn('activities.origin_id').as('origin'),
    organizationType.as('organization_type'),
    guideId.as('guide_id'),
    filterValueIds.as('filter_value_ids'),
    questionsOfActivity('survey').as('survey_questions'),
    questionsOfActivity('application').as('questions'),
  ]);
}

/** An activity as the actor sees it. A draft or an archived one exists only for its own people. */
export async function loadActivity(tx: Tx, actor: Actor, id: number): Promise<Activity> {
  const isManaged = inScope(tx, actor, 'activities.manage', 'activities.id');

  const row = await selectActivities(tx, personIdOf(actor))
    .select(sql<boolean>`${isManaged}`.as('is_managed'))
    .where('activities.id', '=', id)
    .where((where) =>
      where.or([
        isAnyOf('activities.status', PUBLIC_STATUSES),
        where('applications.id', 'is not', null),
        isManaged,
      ]),
    )
    .executeTakeFirst();

  return presentActivity(tx, found(row));
}
