import type { InferType } from 'yup';

import { endpoint } from '../../endpoint';
import { id, ids, listOf, numberChoice, object } from '../../fields';
import { changed, out, pageOf, pageQuery, rowsOf, searchQuery, sortBy } from '../../replies';
import { APPLICATION_STATUSES, DECISIONS } from '../../rules/applications';
import { keptAnswer } from '../questions';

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
  postulation_reason: out.string,
  response: rowsOf(keptAnswer),
  created_at: out.instant,
});

export type ApplicationRow = InferType<typeof applicationRow>;

const listQuery = object({
  ...pageQuery,
  ...searchQuery,
  'filter[status]': listOf(APPLICATION_STATUSES),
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

  decide: endpoint({
    method: 'POST',
    path: 'admin/applications/status',
    summary: 'Set the status of applications: all of them, or none',
    access: 'applications.review',
    input: object({ ids: ids(), status_postulation: numberChoice(DECISIONS).required() }),
    output: changed,
  }),
};
