import type { InferType } from 'yup';

import { endpoint } from '../../endpoint';
import { choice, id, ids, listOf, numberChoice, object } from '../../fields';
import { changed, out, pageOf, pageQuery, rowsOf, searchQuery, sortBy } from '../../replies';
import { APPLICATION_STATUSES, CONFIRMATIONS, DECISIONS } from '../../rules/applications';
import { candidate, slotIds } from '../applications';
import { keptAnswer } from '../questions';
import { booking, slotTime } from '../shifts';

const applicationRow = object({
  id: out.integer,
  user_id: out.integer,
  name: out.string,
  surname: out.string,
  email: out.string.nullable(),
  area: out.string,
  activity_id: out.integer,
  activity_title: out.string,
  status_postulation: numberChoice(APPLICATION_STATUSES).defined(),
  waitlisted: out.boolean,
  waitlist_position: out.integer.nullable(),
  pending_confirmation: choice(CONFIRMATIONS).nullable().defined(),
  /** When the promised 72 business hours end, once fewer than 24 of them are left. */
  answer_due_at: out.instant.nullable(),
  postulation_reason: out.string,
  response: rowsOf(keptAnswer),
  /** Who booked them as a part of their family, and whom they booked. */
  booked_by: out.string.nullable(),
  companions: rowsOf(out.string),
  child_age: out.integer.nullable(),
  guardian_consent: object({ given_at: out.instant, terms: out.string }).nullable().defined(),
  /** The shifts that it holds or asks for. Empty in an activity that offers none. */
  slots: rowsOf(slotTime.concat(booking)),
  whole_series: out.boolean,
  created_at: out.instant,
});

export type ApplicationRow = InferType<typeof applicationRow>;

const listQuery = object({
  ...pageQuery,
  ...searchQuery,
  /** `queue` is what awaits a decision, which leaves out the `waitlist`. */
  'filter[status]': listOf([...APPLICATION_STATUSES, 'queue', 'waitlist']),
  sort: sortBy(['created_at', 'name', 'activity', 'status']),
});

export const adminApplicationsApi = {
  list: endpoint({
    method: 'GET',
    path: 'admin/applications',
    summary: 'Applications to the activities that the caller manages',
    access: 'applications.review',
    input: listQuery.shape({ 'filter[activity_id]': id() }),
    output: pageOf(applicationRow),
  }),

  ofActivity: endpoint({
    method: 'GET',
    path: 'admin/activities/{id}/applications',
    summary: 'Applications to one activity',
    access: 'applications.review',
    input: listQuery.shape({ id: id().required() }),
    output: pageOf(applicationRow),
  }),

  candidates: endpoint({
    method: 'GET',
    path: 'admin/activities/{id}/candidates',
    summary: 'Active people, each with where they stand in an activity',
    access: 'applications.review',
    input: object({ id: id().required(), ...pageQuery, ...searchQuery }),
    output: pageOf(candidate.shape({ area: out.string })),
  }),

  add: endpoint({
    method: 'POST',
    path: 'admin/activities/{id}/people',
    summary: 'Give people a seat by hand: all of them, or none. Each is asked for their consent',
    access: 'applications.review',
    input: object({ id: id().required(), people: ids(), slot_ids: slotIds() }),
    output: changed,
  }),

  decide: endpoint({
    method: 'POST',
    path: 'admin/applications/status',
    summary: 'Set the status of applications: all of them, or none',
    access: 'applications.review',
    input: object({ ids: ids(), status_postulation: numberChoice(DECISIONS).required() }),
    output: changed,
  }),
};
