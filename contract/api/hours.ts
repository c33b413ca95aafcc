import type { InferType } from 'yup';

import { attachment } from '../attachment';
import { endpoint } from '../endpoint';
import { boolean, choice, day, id, number, object, text, textOrNumber } from '../fields';
import { changed, out, pageOf, pageQuery, rowsOf, sortBy } from '../replies';
import { EXPORT_FORMATS } from '../rules/exports';
import { HOURS_COMMENT, HOURS_STATES, MAX_DAILY_HOURS } from '../rules/hours';
import { answers } from './questions';
import { byId } from './record';

/** What the hours form needs to know about an activity. */
const loggableActivity = object({
  id: out.integer,
  title: out.string,
  activity_from: out.instant.nullable(),
  estimated_hours: out.number.nullable(),
});

export type LoggableActivity = InferType<typeof loggableActivity>;

export const hoursEntry = object({
  id: out.integer,
  user_id: out.integer,
  activity_id: out.integer,
  activity: loggableActivity,
  activity_day: out.day,
  hours: out.number,
  commentary: out.string,
  paid_time: out.boolean,
  state: choice(HOURS_STATES).defined(),
  validated_to: out.integer.nullable(),
  /** Why a manager rejected, corrected or voided the entry. */
  reason: out.string.nullable(),
  /** What was validated at first, where a manager has corrected it since. */
  original_hours: out.number.nullable(),
  /** Rises with each change. */
  revision: out.integer,
  upload_type: out.integer,
  formsSend: rowsOf(object({ id: out.integer, value: out.string })),
  created_at: out.instant,
});

export type HoursEntry = InferType<typeof hoursEntry>;

export const hoursAmount = () => number().min(0).max(MAX_DAILY_HOURS).required();

export const hoursComment = () => text(HOURS_COMMENT.max).required().min(HOURS_COMMENT.min);

export const workDone = object({
  hours: hoursAmount(),
  activity_day: day().required(),
  commentary: hoursComment(),
  paid_time: boolean(),
});

const oneEntry = object({ data: hoursEntry });

export const hoursApi = {
  log: endpoint({
    method: 'POST',
    path: 'activityHours',
    summary: 'Log hours for review. An activity with estimated_hours credits those instead',
    access: 'hours.log',
    input: workDone.shape({
      user_id: id().required(),
      activity_id: id().required(),
      upload_type: textOrNumber(40),
      formsSend: answers(),
    }),
    output: oneEntry,
  }),

  edit: endpoint({
    method: 'POST',
    path: 'activityHours/{id}',
    summary: 'Change a pending or rejected entry, which sends it back for review',
    access: 'hours.log',
    input: workDone.shape({ id: id().required() }),
    output: oneEntry,
  }),

  remove: endpoint({
    method: 'DELETE',
    path: 'activityHours/{id}',
    summary: 'Delete a pending or rejected entry',
    access: 'hours.log',
    input: byId,
    output: changed,
  }),

  mine: endpoint({
    method: 'GET',
    path: 'user/{id}/activityHours',
    summary: 'The hours of a person, with their validated and pending totals',
    access: 'hours.read',
    claim: 'id',
    input: object({
      id: id().required(),
      ...pageQuery,
      sort: sortBy(['created_at', 'activity_day']),
    }),
    output: pageOf(hoursEntry).shape({
      totals: object({ validated: out.number, pending: out.number, activities: out.integer }),
    }),
  }),

  export: endpoint({
    method: 'GET',
    path: 'user/{id}/activityHours/export',
    summary: 'All the hours of a person, as a file',
    access: 'hours.read',
    claim: 'id',
    produces: EXPORT_FORMATS,
    input: object({ id: id().required(), format: choice(EXPORT_FORMATS).required() }),
    output: attachment,
  }),

  loggable: endpoint({
    method: 'GET',
    path: 'user/{id}/loggableActivities',
    summary: 'The activities for which a person can log hours today, latest first',
    access: 'hours.read',
    claim: 'id',
    input: object({ id: id().required(), ...pageQuery }),
    output: pageOf(loggableActivity),
  }),
};
