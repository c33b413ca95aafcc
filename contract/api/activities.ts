import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { choice, id, listOf, numberChoice, object, text } from '../fields';
import { problem } from '../problems';
import { out, pageOf, pageQuery, rowsOf, sortBy } from '../replies';
import {
  ACCEPTANCES,
  ACTIVITY_STATUSES,
  MODALITIES,
  PUBLIC_STATUSES,
  SHIFTS,
} from '../rules/activities';
import { APPLICATION_STATUSES, ATTENDANCES, CONFIRMATIONS } from '../rules/applications';
import { ORGANIZATION_TYPES } from '../rules/organizations';
import { SDGS } from '../rules/profile';
import { TAG_COLORS } from '../theme';
import { cause } from './catalogs';
import { question } from './questions';

/** An activity's shifts at a glance. Cancelled ones do not count. */
const slotSummary = object({
  total: out.integer,
  upcoming: out.integer,
  /** In those to come. Null is unlimited. */
  seats_left: out.integer.nullable(),
  /** How many of those to come the viewer has booked, with a seat or not. */
  booked: out.integer,
  /** The viewer gets the shifts that are added later. */
  whole_series: out.boolean,
  /** The next that the viewer has booked, or else the next of all. */
  next_from: out.instant.nullable(),
  next_to: out.instant.nullable(),
});

export const activity = object({
  id: out.integer,
  title: out.string,
  short_description: out.string,
  description: out.string,
  terms_and_conditions: out.string,
  /** Requirements and considerations, which only a tenant with `banking` shows. */
  requirements: out.string,
  description_image: out.string.nullable(),
  /** The same photo, small enough for a card. */
  image: out.string.nullable(),
  type: out.string,
  /** Whom it is meant for. */
  participants: out.string,
  /** Zero for none. */
  sdg_id: out.integer,
  shifts: rowsOf(choice(SHIFTS).defined()),
  donate: out.boolean,
  url_donar: out.string,
  url_donar_name: out.string,
  hidden_button: out.boolean,
  is_premium: out.boolean,
  requires_contract: out.boolean,
  /** The viewer lacks the plan that it asks for. Unless they manage it, its exclusive content is left out. */
  premium_locked: out.boolean,
  guide_id: out.integer.nullable(),
  filter_value_ids: rowsOf(out.integer),
  cancelled_at: out.instant.nullable(),
  cancellation_message: out.string,
  cause: cause.nullable().defined(),
  alternative_type: out.string,
  color_alternative_type: choice(TAG_COLORS).defined(),
  status: numberChoice(ACTIVITY_STATUSES).defined(),
  status_alias: out.string,
  acceptance: choice(ACCEPTANCES).defined(),
  modality: choice(MODALITIES).defined(),
  deadline: out.day.nullable(),
  continuous_activity: out.boolean,
  activity_from: out.instant.nullable(),
  activity_to: out.instant.nullable(),
  estimated_hours: out.number.nullable(),
  automate_hours_calculation: out.boolean,
  quota: out.integer,
  occupied_quota: out.integer,
  /** Null unless it offers shifts, which its dates and quota then follow. */
  slot_summary: slotSummary.nullable().defined(),
  minimum_age: out.integer.nullable(),
  entity_origin_id: out.integer,
  beneficiary: object({ id: out.integer, bussiness_name: out.string }).nullable().defined(),
  /** Who runs it. Without an id, that is the tenant itself. */
  origin: object({ id: out.integer.nullable(), bussiness_name: out.string }),
  organization_type: choice(ORGANIZATION_TYPES).nullable().defined(),
  locations: rowsOf(
    object({
      id: out.integer,
      address: out.string,
      location_lat: out.number.nullable(),
      location_lng: out.number.nullable(),
    }),
  ),
  form: object({ fields: rowsOf(question) }),
  survey: object({ fields: rowsOf(question) }),
  /** The viewer's application, while it is alive. */
  activity_user_id: out.integer.nullable(),
  activity_user_status: numberChoice(APPLICATION_STATUSES).nullable().defined(),
  waitlisted: out.boolean,
  waitlist_position: out.integer.nullable(),
  pending_confirmation: choice(CONFIRMATIONS).nullable().defined(),
  attendance: choice(ATTENDANCES).nullable().defined(),
  survey_answered: out.boolean,
});

export type Activity = InferType<typeof activity>;

/** Callers name the relations that they need; an activity always comes with all of them. */
export const includeQuery = {
  include: listOf(['locations', 'form.fields.options', 'survey.fields.options']),
};

/** What joins the values of a filter whose values may hold commas. */
export const FILTER_SEPARATOR = ';';

/** A tag, or a value of a custom filter. */
export const filterText = (max: number) =>
  text(max).test(
    'separator',
    problem('no_semicolon'),
    (typed) => !typed?.includes(FILTER_SEPARATOR),
  );

export const browseFilters = object({
  'filter[withTitle]': text(100),
  'filter[withAlternativeType]': text(1000).meta({ description: 'Tags, joined by ;' }),
  'filter[inSdgs]': listOf(SDGS),
  'filter[inEntityType]': listOf(ORGANIZATION_TYPES),
  'filter[inCustomFilter]': text(2000).meta({ description: 'Values, joined by ;' }),
});

export type BrowseFilters = InferType<typeof browseFilters>;

const listQuery = {
  ...pageQuery,
  ...includeQuery,
  'filter[entity_origin_id]': id(),
  'filter[is_premium]': choice(['1']),
  sort: sortBy(['activity_from', 'deadline', 'title']),
};

const oneActivity = object({ data: rowsOf(activity) });

export const activitiesApi = {
  listWithUser: endpoint({
    method: 'GET',
    path: 'activity/allwithuser',
    summary: 'Published activities, each with where the caller stands in it',
    access: 'activities.browse',
    input: browseFilters.shape({
      ...listQuery,
      'filter[view_activities.status]': listOf(PUBLIC_STATUSES),
      userId: id(),
    }),
    output: pageOf(activity),
  }),

  showWithUser: endpoint({
    method: 'GET',
    path: 'activity/showwithuser/{id}',
    summary: 'One activity, with where the caller stands in it',
    access: 'activities.browse',
    input: object({ id: id().required(), ...includeQuery, userId: id() }),
    output: oneActivity,
  }),

  list: endpoint({
    method: 'GET',
    path: 'activity',
    summary: 'Published activities',
    access: 'activities.browse',
    input: browseFilters.shape({ ...listQuery, 'filter[status]': listOf(PUBLIC_STATUSES) }),
    output: pageOf(activity),
  }),

  show: endpoint({
    method: 'GET',
    path: 'activity/{id}',
    summary: 'One activity',
    access: 'activities.browse',
    input: object({ id: id().required(), ...includeQuery }),
    output: oneActivity,
  }),
};
