import { type RawBuilder, sql } from 'kysely';

import type { Activity } from '@contract/api/activities';
import { UNDECIDED_STATUSES } from '@contract/rules/applications';

import { isAmong } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { isLockedFor } from '../premium';
import { questionsOfActivity } from '../questions';
import type { Participation } from './presenters';
import type { OfferedSlot } from './seats';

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

/** The taken seats of a row of `slots`. */
export const seatedInSlot = sql<number>`coalesce((
  select (seated ->> slots.id::text)::integer from activities as whole where whole.id = slots.activity_id), 0)`;

/** An instant inside JSON, written as everywhere else on the wire. */
export const instantText = (instant: RawBuilder<unknown>) =>
  sql`to_char((${instant}) at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;

const offeredSlots = sql<OfferedSlot[] | null>`case when has_slots then (
  select coalesce(json_agg(json_build_object(
    'id', id, 'quota', quota,
    'starts_at', ${instantText(sql`slots.starts_at`)}, 'ends_at', ${instantText(sql`slots.ends_at`)}
  ) order by slots.starts_at, id), '[]')
  from slots where activity_id = activities.id and slots.cancelled_at is null) end`;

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

const ofOwnBookings = <Value>(aggregate: RawBuilder<Value>) =>
  sql<Value>`(select ${aggregate} from bookings where application_id = applications.id)`;

// Only for someone who does nothing but wait.
const bestPlaceInLine = sql<number | null>`case
  when bool_and(state = 'waiting') filter (where state <> 'released') then min(${linePosition}) end`;

// Coming to one shift is attending, and only missing all is not.
const overallAttendance = sql`case when bool_or(attendance = 'attended') then 'attended'
  when bool_and(attendance is not null) filter (where state = 'seated' or attendance is not null) then 'no-show' end`;

/** The place in line of a row of `applications`. */
export const waitlistPosition = ofOwnBookings(bestPlaceInLine);

/** Whether a row of `applications` is in a manager's queue: undecided, not in line, and not called off. */
export const awaitsDecision = sql<boolean>`(${isAmong('applications.status', UNDECIDED_STATUSES)}
  and exists (select from bookings where application_id = applications.id and state = 'requested')
  and applications.activity_id not in (select id from activities where cancelled_at is not null))`;

export const undecidedCount = sql<number>`(
  select count(*) from applications where activity_id = activities.id and ${awaitsDecision})`;

// Runs only for the few activities to which the viewer applied. With `exists`, the planner may hash a whole table.
const participation = sql<Participation | null>`case when applications.id is not null then
  ${ofOwnBookings(sql`json_build_object(
    'waitlist_position', ${bestPlaceInLine},
    'attendance', ${overallAttendance},
    'slot_ids', coalesce(json_agg(slot_id) filter (where state <> 'released'), '[]'),
    'whole_series', applications.whole_series,
    'survey_answered', (select id from survey_responses where application_id = applications.id) is not null)`)} end`;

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
      'activities.seated',
      'applications.id as application_id',
      'applications.status as activity_user_status',
      'applications.pending_confirmation',
      participation.as('participation'),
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
    'search_text',
    quota.as('quota'),
    offeredSlots.as('offered_slots'),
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
