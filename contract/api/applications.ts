import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { boolean, id, listOf, numberChoice, object, text } from '../fields';
import { problem } from '../problems';
import { out, pageOf, pageQuery, sortBy } from '../replies';
import { ACTIVITY_STATUSES } from '../rules/activities';
import { APPLICATION_STATUSES, MAX_APPLICATION_COMMENT } from '../rules/applications';
import { activity, includeQuery } from './activities';
import { answers } from './questions';

const myActivity = activity.shape({
  status_postulation: numberChoice(APPLICATION_STATUSES).defined(),
  volunteering_id: out.integer,
  comment: out.string,
  /** Validated hours: as a decimal, then split into whole hours and minutes. */
  hoursTotal: out.number,
  hoursIndividual: out.integer,
  minutesIndividual: out.integer,
  hoursPending: out.number,
});

export type MyActivity = InferType<typeof myActivity>;

const parties = { user_id: id().required(), activity_id: id().required() };

const outcome = object({
  message: out.string,
  data: object({
    message: out.string,
    id: out.integer,
    status_postulation: numberChoice(APPLICATION_STATUSES).defined(),
    waitlisted: out.boolean,
    activity,
  }),
});

export const applicationsApi = {
  apply: endpoint({
    method: 'POST',
    path: 'activity/postulate',
    summary: 'Apply to an activity',
    access: 'applications.submit',
    input: object({
      ...parties,
      postulation_reason: text(MAX_APPLICATION_COMMENT),
      forms: answers(),
      policy_accept: boolean()
        .required(problem('policy_required'))
        .test('accepted', problem('policy_required'), (accepted) => accepted),
    }),
    output: outcome,
  }),

  withdraw: endpoint({
    method: 'POST',
    path: 'activity/despostulate',
    summary: 'Withdraw from an activity and free the seat',
    access: 'applications.submit',
    input: object(parties),
    output: outcome,
  }),

  mine: endpoint({
    method: 'GET',
    path: 'user/{id}/activities',
    summary: 'The activities to which a person applied, with their status and hours',
    access: 'applications.read',
    claim: 'id',
    input: object({
      id: id().required(),
      ...pageQuery,
      ...includeQuery,
      'filter[activities.status]': listOf(ACTIVITY_STATUSES),
      'filter[entity_origin_id]': id(),
      sort: sortBy(['activity_from', 'deadline', 'title']),
    }),
    output: pageOf(myActivity),
  }),
};
