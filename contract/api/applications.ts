import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { array, boolean, choice, id, ids, listOf, numberChoice, object, text } from '../fields';
import { problem } from '../problems';
import { changed, out, pageOf, pageQuery, rowsOf, sortBy } from '../replies';
import { ACTIVITY_STATUSES } from '../rules/activities';
import {
  APPLICATION_STATUSES,
  CONFIRMATIONS,
  MAX_APPLICATION_COMMENT,
  SELECTION_FILTERS,
} from '../rules/applications';
import { ORGANISER_STEPS, VOLUNTEER_STEPS } from '../rules/progress';
import { SLOT_LIMITS } from '../rules/shifts';
import { activity, includeQuery } from './activities';
import { familyFields } from './families';
import { answers } from './questions';
import { byId } from './record';

const progress = activity.shape({
  /** Validated hours. */
  hoursTotal: out.number,
  hoursPending: out.number,
  /** Of four: applied, accepted, took part and answered the survey. */
  stages_done: out.integer,
  next_step: choice(VOLUNTEER_STEPS).nullable().defined(),
});

const project = progress.shape({
  is_organiser: out.boolean,
  organiser_step: choice(ORGANISER_STEPS).nullable().defined(),
});

export type Project = InferType<typeof project>;

const myActivity = progress.shape({
  status_postulation: numberChoice(APPLICATION_STATUSES).defined(),
  volunteering_id: out.integer,
  comment: out.string,
  /** From the survey, once it is answered. */
  commentary: out.string.nullable(),
  participated: out.boolean.nullable(),
  archived: out.boolean,
  hasCertificate: out.boolean,
  certificate_revoked: out.boolean,
  /** `hoursTotal`, split into whole hours and minutes. */
  hoursIndividual: out.integer,
  minutesIndividual: out.integer,
});

export type MyActivity = InferType<typeof myActivity>;

export const candidate = object({
  id: out.integer,
  name: out.string,
  surname: out.string,
  status_postulation: numberChoice(APPLICATION_STATUSES).nullable().defined(),
});

const dependent = candidate.shape({
  email: out.string.nullable(),
  waitlist_position: out.integer.nullable(),
  pending_confirmation: choice(CONFIRMATIONS).nullable().defined(),
});

export type Dependent = InferType<typeof dependent>;

const overlaps = rowsOf(
  object({
    id: out.integer,
    title: out.string,
    /** The slots of the activity in question with which it clashes. */
    slot_ids: rowsOf(out.integer),
  }),
);

const statement = { postulation_reason: text(MAX_APPLICATION_COMMENT), forms: answers() };

const parties = { user_id: id().required(), activity_id: id().required() };

/** The shifts to book. Without it: all that are to come, and those that are added later. */
export const slotIds = () => array(id().required()).min(1).max(SLOT_LIMITS.slots);

const outcome = object({
  message: out.string,
  data: object({
    message: out.string,
    id: out.integer,
    status_postulation: numberChoice(APPLICATION_STATUSES).defined(),
    waitlisted: out.boolean,
    waitlist_position: out.integer.nullable(),
    overlaps,
    activity,
  }),
});

export type ApplicationOutcome = InferType<typeof outcome>['data'];

export const applicationsApi = {
  apply: endpoint({
    method: 'POST',
    path: 'activity/postulate',
    summary: 'Apply to an activity, or join its waiting list if it is full',
    access: 'applications.submit',
    input: object({
      ...parties,
      ...statement,
      ...familyFields,
      slot_ids: slotIds(),
      policy_accept: boolean()
        .required(problem('policy_required'))
        .test('accepted', problem('policy_required'), (accepted) => accepted),
    }),
    output: outcome,
  }),

  confirm: endpoint({
    method: 'POST',
    path: 'activity/confirm',
    summary: 'Keep a place after a postponement, or consent to one given by someone else',
    access: 'applications.submit',
    input: object({ ...parties, ...statement, policy_accept: boolean() }),
    output: outcome,
  }),

  overlaps: endpoint({
    method: 'GET',
    path: 'activity/{id}/overlaps',
    summary: 'The caller’s other activities that take place at the same time',
    access: 'applications.submit',
    input: byId,
    output: object({ data: overlaps }),
  }),

  archive: endpoint({
    method: 'POST',
    path: 'activity/archive',
    summary: 'Put an activity out of one’s own lists, or bring it back. Nothing else changes',
    access: 'applications.submit',
    input: object({ ...parties, archived: boolean().required() }),
    output: changed,
  }),

  dependents: endpoint({
    method: 'GET',
    path: 'dependentUsers/{entity}/{userId}',
    summary: 'The people whom an articulator may add, with where each stands in `activity_id`',
    access: 'applications.addDependents',
    input: object({
      entity: id().required(),
      userId: id().required(),
      activity_id: id(),
      ...pageQuery,
    }),
    output: pageOf(dependent),
  }),

  addDependents: endpoint({
    method: 'POST',
    path: 'activity/postulate-dependent',
    summary:
      'Add dependents: all of them, or none. With `join_waiting_list`, a group that does not fit waits together',
    access: 'applications.addDependents',
    input: object({
      ...parties,
      dependent_users: ids(),
      slot_ids: slotIds(),
      join_waiting_list: boolean(),
    }),
    output: object({
      message: out.string,
      data: object({
        message: out.string,
        added: out.integer,
        status_postulation: numberChoice(APPLICATION_STATUSES).defined(),
        waitlisted: out.boolean,
      }),
    }),
  }),

  projects: endpoint({
    method: 'GET',
    path: 'user/{id}/projects',
    summary: 'The activities that a person organises or has joined, each with its next step',
    access: 'applications.read',
    claim: 'id',
    input: object({
      id: id().required(),
      ...pageQuery,
      'filter[part]': choice(['volunteer', 'organiser']),
    }),
    output: pageOf(project),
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
      'filter[status]': listOf(ACTIVITY_STATUSES),
      'filter[status_postulation]': numberChoice(SELECTION_FILTERS),
      'filter[actions]': numberChoice([0, 1, 2]).meta({
        description: 'Unless 0, only seats with something left to do',
      }),
      'filter[archived]': boolean(),
      'filter[entity_origin_id]': id(),
      sort: sortBy(['activity_from', 'deadline', 'title']),
    }),
    output: pageOf(myActivity),
  }),
};
