import type { InferType } from 'yup';

import { attachment } from '../../attachment';
import { endpoint } from '../../endpoint';
import { choice, id, ids, listOf, object } from '../../fields';
import { changed, out, pageOf, pageQuery, rowsOf, searchQuery, sortBy } from '../../replies';
import { SHEET_FORMATS } from '../../rules/exports';
import { EXPERIENCE_STATES } from '../../rules/outcomes';
import { keptAnswer } from '../questions';
import { byId } from '../record';

const surveyResponse = object({
  id: out.integer,
  user_id: out.integer,
  name: out.string,
  surname: out.string,
  area: out.string,
  activity_id: out.integer,
  title: out.string,
  commentary: out.string,
  participated: out.boolean,
  satisfaction: out.integer.nullable(),
  answers: rowsOf(keptAnswer),
  share_comment: out.boolean,
  state: choice(EXPERIENCE_STATES).defined(),
  created_at: out.instant,
});

export type SurveyResponse = InferType<typeof surveyResponse>;

const listQuery = object({ ...pageQuery, ...searchQuery, sort: sortBy(['created_at', 'name']) });

export type ResponseQuery = InferType<typeof listQuery>;

const exportQuery = object({ id: id().required(), format: choice(SHEET_FORMATS).required() });

export const adminSurveysApi = {
  responses: endpoint({
    method: 'GET',
    path: 'admin/activities/{id}/surveys',
    summary: 'The answers to the survey of an activity',
    access: 'surveys.review',
    input: listQuery.shape({ id: id().required() }),
    output: pageOf(surveyResponse),
  }),

  summary: endpoint({
    method: 'GET',
    path: 'admin/activities/{id}/surveys/summary',
    summary: 'How many have answered, with the average and the spread of their satisfaction',
    access: 'surveys.review',
    input: byId,
    output: object({
      data: object({
        answered: out.integer,
        average: out.number.nullable(),
        spread: rowsOf(object({ score: out.integer, count: out.integer })),
      }),
    }),
  }),

  exportSurveys: endpoint({
    method: 'GET',
    path: 'admin/activities/{id}/surveys/export',
    summary: 'The answers to the survey as a file, with a column for each question ever answered',
    access: 'surveys.review',
    produces: SHEET_FORMATS,
    input: exportQuery,
    output: attachment,
  }),

  exportApplications: endpoint({
    method: 'GET',
    path: 'admin/activities/{id}/applications/export',
    summary: 'The applications as a file, with a column for each question ever answered',
    access: 'applications.review',
    produces: SHEET_FORMATS,
    input: exportQuery,
    output: attachment,
  }),

  experiences: endpoint({
    method: 'GET',
    path: 'admin/experiences',
    summary: 'The comments offered for the home page, in the activities that the caller manages',
    access: 'surveys.review',
    input: listQuery.shape({ 'filter[state]': listOf(EXPERIENCE_STATES) }),
    output: pageOf(surveyResponse),
  }),

  review: endpoint({
    method: 'POST',
    path: 'admin/experiences/review',
    summary: 'Approve comments for the home page, or hide them',
    access: 'surveys.review',
    input: object({ ids: ids(), state: choice(['approved', 'hidden']).required() }),
    output: changed,
  }),
};
