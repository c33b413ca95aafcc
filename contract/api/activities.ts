import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { choice, id, listOf, numberChoice, object, text } from '../fields';
import { out, pageOf, pageQuery, rowsOf, sortBy } from '../replies';
import { ACCEPTANCES, ACTIVITY_STATUSES, MODALITIES, PUBLIC_STATUSES } from '../rules/activities';
import { APPLICATION_STATUSES } from '../rules/applications';
import { TAG_COLORS } from '../theme';
import { cause } from './catalogs';
import { question } from './questions';

export const activity = object({
  id: out.integer,
  title: out.string,
  short_description: out.string,
  description: out.string,
  terms_and_conditions: out.string,
  description_image: out.string.nullable(),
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
  entity_origin_id: out.integer,
  beneficiary: object({ id: out.integer, bussiness_name: out.string }).nullable().defined(),
  locations: rowsOf(
    object({
      id: out.integer,
      address: out.string,
      location_lat: out.number.nullable(),
      location_lng: out.number.nullable(),
    }),
  ),
  form: object({ fields: rowsOf(question) }),
  /** The viewer's application, while it is alive. */
  activity_user_id: out.integer.nullable(),
  activity_user_status: numberChoice(APPLICATION_STATUSES).nullable().defined(),
});

export type Activity = InferType<typeof activity>;

/** Callers name the relations that they need; an activity always comes with all of them. */
export const includeQuery = {
  include: listOf(['locations', 'form.fields.options', 'survey.fields.options']),
};

const listQuery = {
  ...pageQuery,
  ...includeQuery,
  'filter[entity_origin_id]': id(),
  'filter[withTitle]': text(100),
  sort: sortBy(['activity_from', 'deadline', 'title']),
};

const oneActivity = object({ data: rowsOf(activity) });

export const activitiesApi = {
  listWithUser: endpoint({
    method: 'GET',
    path: 'activity/allwithuser',
    summary: 'Published activities, each with where the caller stands in it',
    access: 'activities.browse',
    input: object({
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
    input: object({ ...listQuery, 'filter[status]': listOf(PUBLIC_STATUSES) }),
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
