import type { InferType } from 'yup';

import { endpoint } from '../../endpoint';
import {
  array,
  boolean,
  choice,
  day,
  file,
  id,
  ids,
  instant,
  listOf,
  number,
  numberChoice,
  object,
  text,
  webLink,
} from '../../fields';
import { ROLE_NAMES } from '../../permissions';
import { problem } from '../../problems';
import { changed, out, pageOf, pageQuery, rowsOf, searchQuery, sortBy } from '../../replies';
import {
  ACCEPTANCES,
  ACTIVITY_LIMITS,
  ACTIVITY_STATUSES,
  MODALITIES,
  SHIFTS,
} from '../../rules/activities';
import { isInQuarters, MAX_DAILY_HOURS } from '../../rules/hours';
import { type ImageFormat, MAX_IMAGE_BYTES } from '../../rules/images';
import { SDG_COUNT } from '../../rules/profile';
import { TAG_COLORS } from '../../theme';
import { activity, filterText } from '../activities';
import { recording, teamMember } from '../activity-page';
import { questionDrafts } from '../questions';
import { byId } from '../record';

const questionnaire = () =>
  object({ fields: questionDrafts().required() }).default(undefined).optional();

const activityChanges = object({
  title: text(ACTIVITY_LIMITS.title).min(1, problem('required')),
  short_description: text(ACTIVITY_LIMITS.shortDescription),
  description: text(ACTIVITY_LIMITS.description),
  terms_and_conditions: text(ACTIVITY_LIMITS.terms),
  requirements: text(ACTIVITY_LIMITS.requirements),
  cause_id: id().nullable(),
  organization_id: id().nullable(),
  origin_id: id().nullable(),
  type: text(ACTIVITY_LIMITS.type),
  participants: text(ACTIVITY_LIMITS.participants),
  sdg_id: number().integer().min(0).max(SDG_COUNT),
  shifts: array(choice(SHIFTS).required()).max(SHIFTS.length),
  url_donar: webLink(),
  url_donar_name: text(ACTIVITY_LIMITS.donateName),
  hidden_button: boolean(),
  is_premium: boolean(),
  requires_contract: boolean(),
  filter_value_ids: array(id().required()).max(ACTIVITY_LIMITS.filterValues),
  alternative_type: filterText(ACTIVITY_LIMITS.tag),
  color_alternative_type: choice(TAG_COLORS),
  status: numberChoice(ACTIVITY_STATUSES),
  acceptance: choice(ACCEPTANCES),
  modality: choice(MODALITIES),
  deadline: day().nullable(),
  continuous_activity: boolean(),
  activity_from: instant().nullable(),
  activity_to: instant().nullable(),
  estimated_hours: number()
    .min(0)
    .max(MAX_DAILY_HOURS)
    .nullable()
    .test('quarters', problem('hours_not_quarters'), (hours) => !hours || isInQuarters(hours)),
  automate_hours_calculation: boolean(),
  quota: number().integer().min(0).max(ACTIVITY_LIMITS.quota),
  minimum_age: number().integer().min(1).max(ACTIVITY_LIMITS.minimumAge).nullable(),
  locations: array(
    object({
      id: id(),
      address: text(ACTIVITY_LIMITS.address).required(),
      location_lat: number().min(-90).max(90).nullable(),
      location_lng: number().min(-180).max(180).nullable(),
    }),
  ).max(ACTIVITY_LIMITS.locations),
  form: questionnaire(),
  survey: questionnaire(),
  recordings: array(
    object({
      name: text(ACTIVITY_LIMITS.recordingName).required(),
      date: day().required(),
      url: webLink().required(),
    }),
  ).max(ACTIVITY_LIMITS.recordings),
  organiser_ids: array(id().required()).max(ACTIVITY_LIMITS.organisers),
});

export type ActivityChanges = InferType<typeof activityChanges>;

export const newActivity = activityChanges.shape({ title: text(ACTIVITY_LIMITS.title).required() });

export type NewActivity = InferType<typeof newActivity>;

const managedActivity = activity.shape({ waiting_applications: out.integer });

export type ManagedActivity = InferType<typeof managedActivity>;

const organiser = teamMember.shape({ role: choice(ROLE_NAMES).defined() });

export type Organiser = InferType<typeof organiser>;

const editableActivity = activity.shape({
  recordings: rowsOf(recording),
  organisers: rowsOf(organiser),
});

export type EditableActivity = InferType<typeof editableActivity>;

export const ACTIVITY_PHOTO_FORMATS: readonly ImageFormat[] = ['JPEG', 'PNG', 'WebP'];

const oneActivity = object({ data: activity });

export const adminActivitiesApi = {
  list: endpoint({
    method: 'GET',
    path: 'admin/activities',
    summary: 'The activities that the caller manages, in any status',
    access: 'activities.manage',
    input: object({
      ...pageQuery,
      ...searchQuery,
      'filter[status]': listOf(ACTIVITY_STATUSES),
      sort: sortBy(['activity_from', 'deadline', 'title', 'status', 'created_at']),
    }),
    output: pageOf(managedActivity),
  }),

  show: endpoint({
    method: 'GET',
    path: 'admin/activities/{id}',
    summary: 'One activity that the caller manages',
    access: 'activities.manage',
    input: byId,
    output: object({ data: editableActivity }),
  }),

  eligibleOrganisers: endpoint({
    method: 'GET',
    path: 'admin/activities/organisers',
    summary:
      'Who may organise an activity: captains, admins and the representatives of its organization',
    access: 'activities.manage',
    input: object({ ...pageQuery, ...searchQuery, organization_id: id() }),
    output: pageOf(organiser),
  }),

  create: endpoint({
    method: 'POST',
    path: 'admin/activities',
    summary: 'Create an activity, as a draft unless a status is given',
    access: 'activities.manage',
    input: newActivity,
    output: oneActivity,
  }),

  update: endpoint({
    method: 'PATCH',
    path: 'admin/activities/{id}',
    summary: 'Change the given fields of an activity and leave the others alone',
    access: 'activities.manage',
    input: activityChanges.concat(byId),
    output: oneActivity,
  }),

  setPhoto: endpoint({
    method: 'POST',
    path: 'admin/activities/{id}/photo',
    summary: 'Give an activity a JPEG, PNG or WebP photo, in place of any that it has',
    access: 'activities.manage',
    upload: { field: 'image', maxBytes: MAX_IMAGE_BYTES },
    input: byId.shape({ image: file().required() }),
    output: oneActivity,
  }),

  removePhoto: endpoint({
    method: 'DELETE',
    path: 'admin/activities/{id}/photo',
    summary: 'Take the photo off an activity',
    access: 'activities.manage',
    input: byId,
    output: oneActivity,
  }),

  duplicate: endpoint({
    method: 'POST',
    path: 'admin/activities/{id}/duplicate',
    summary: 'Copy an activity into a new draft, without its people',
    access: 'activities.manage',
    input: byId,
    output: oneActivity,
  }),

  setStatus: endpoint({
    method: 'POST',
    path: 'admin/activities/status',
    summary: 'Publish, start, close or archive activities: all of them, or none',
    access: 'activities.manage',
    input: object({ ids: ids(), status: numberChoice(ACTIVITY_STATUSES).required() }),
    output: changed,
  }),

  postpone: endpoint({
    method: 'POST',
    path: 'admin/activities/{id}/postpone',
    summary:
      'Move an activity to later dates. Seats are kept, and people are asked to confirm again',
    access: 'activities.manage',
    input: byId.shape({
      activity_from: instant().required(),
      /** Required without shifts. With them it is ignored: all move as far as the first. */
      activity_to: instant(),
      deadline: day().required(),
      message: text(ACTIVITY_LIMITS.message),
    }),
    output: oneActivity,
  }),

  cancel: endpoint({
    method: 'POST',
    path: 'admin/activities/{id}/cancel',
    summary: 'Call an activity off, and tell everyone in it why',
    access: 'activities.manage',
    input: byId.shape({ message: text(ACTIVITY_LIMITS.message).required() }),
    output: oneActivity,
  }),

  remove: endpoint({
    method: 'DELETE',
    path: 'admin/activities/{id}',
    summary: 'Delete an activity to which nobody ever applied',
    access: 'activities.manage',
    input: byId,
    output: changed,
  }),
};
