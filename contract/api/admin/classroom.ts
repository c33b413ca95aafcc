import type { InferType } from 'yup';

import { endpoint } from '../../endpoint';
import { id, object } from '../../fields';
import { changed, out, pageOf, pageQuery, rowsOf, searchQuery, sortBy } from '../../replies';
import { applicationStatus, guide, quizAnswer } from '../classroom';
import { byId } from '../record';

const learner = object({
  /** The application. */
  id: out.integer,
  user_id: out.integer,
  name: out.string,
  surname: out.string,
  area: out.string,
  status_postulation: applicationStatus,
  lessons: object({ done: out.integer, total: out.integer }),
  quizzes: rowsOf(
    object({
      id: out.integer,
      name: out.string,
      answer: quizAnswer,
      is_approved: out.boolean,
      attempts_left: out.integer.nullable(),
    }),
  ),
});

export type Learner = InferType<typeof learner>;

export const adminClassroomApi = {
  preview: endpoint({
    method: 'GET',
    path: 'admin/guides/{id}/preview',
    summary:
      'A guide as a learner gets it, with everything open, and the right options of each question',
    access: 'guides.manage',
    input: byId,
    output: object({
      data: object({
        guide,
        key: rowsOf(object({ fieldId: out.integer, options: rowsOf(object({ id: out.integer })) })),
      }),
    }),
  }),

  learners: endpoint({
    method: 'GET',
    path: 'admin/activities/{id}/learners',
    summary: 'The people accepted in an activity that has a guide, with their progress and scores',
    access: 'guides.manage',
    input: object({ id: id().required(), ...pageQuery, ...searchQuery, sort: sortBy(['name']) }),
    output: pageOf(learner),
  }),

  resetAttempts: endpoint({
    method: 'POST',
    path: 'admin/applications/{id}/attempts/reset',
    summary: 'Delete someone’s attempts at a quiz, with their scores. Their status stays',
    access: 'guides.manage',
    input: object({ id: id().required(), quiz_id: id().required() }),
    output: changed,
  }),
};
