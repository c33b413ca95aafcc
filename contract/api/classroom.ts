import { type InferType, mixed } from 'yup';

import { endpoint } from '../endpoint';
import { array, choice, id, numberChoice, object } from '../fields';
import { out, rowsOf } from '../replies';
import { APPLICATION_STATUSES } from '../rules/applications';
import { GUIDE_LIMITS } from '../rules/guides';
import { byId } from './record';

export const applicationStatus = numberChoice(APPLICATION_STATUSES).defined();

const resource = object({
  id: out.integer,
  kind: choice(['video', 'document']).defined(),
  title: out.string,
  /** A document's address, or a video's: a path for an upload, and otherwise a link. */
  file_path: out.string.nullable(),
  video_url: out.string.nullable(),
  captions_url: out.string.nullable(),
  /** Null for a link. */
  media_type: out.string.nullable(),
  bytes: out.integer.nullable(),
  completed_at: out.instant.nullable(),
});

/** `score` is the best of the attempts. */
export const quizAnswer = object({
  quiz_id: out.integer,
  score: out.integer,
  attempts: out.integer,
})
  .nullable()
  .defined();

const question = object({
  id: out.integer,
  name: out.string,
  allows_several: out.boolean,
  options: rowsOf(object({ id: out.integer, answer: out.string })),
});

const quiz = object({
  id: out.integer,
  name: out.string,
  /** Empty until the quiz opens. */
  quiz_fields: rowsOf(question),
  answer: quizAnswer,
});

const lesson = object({
  id: out.integer,
  title: out.string,
  description: out.string,
  resources: rowsOf(resource),
  quiz: quiz.nullable().defined(),
});

const chapter = object({ id: out.integer, title: out.string, lessons: rowsOf(lesson) });

export const guide = object({
  id: out.integer,
  title: out.string,
  /** Of the viewer's application. */
  status: applicationStatus,
  automation_type: choice(['automatic', 'manual']).defined(),
  is_mandatory: out.boolean,
  max_attempts: out.integer.nullable(),
  min_approved_score: out.integer,
  hasCertificate: out.boolean,
  topics: rowsOf(object({ id: out.integer, title: out.string, chapters: rowsOf(chapter) })),
});

export type Guide = InferType<typeof guide>;
export type Lesson = InferType<typeof lesson>;
export type Resource = InferType<typeof resource>;
export type Quiz = InferType<typeof quiz>;
export type Question = InferType<typeof question>;

const chosenOption = object({
  id: id().required(),
  value: mixed<string | number | boolean>().meta({
    type: ['string', 'number', 'boolean'],
    maxLength: GUIDE_LIMITS.answer,
    description: 'The option’s text, which is ignored, or false for an option that is not chosen',
  }),
});

export const classroomApi = {
  guide: endpoint({
    method: 'GET',
    path: 'activity/{id}/guide',
    summary:
      'An activity’s guide with the caller’s progress. What is locked comes without its content',
    access: 'classroom.attend',
    input: byId,
    output: object({ data: guide }),
  }),

  check: endpoint({
    method: 'GET',
    path: 'activity/{id}/guide/check',
    summary: 'Give the caller’s application the status that their progress has earned',
    access: 'classroom.attend',
    input: byId,
    output: object({ data: object({ status: applicationStatus }) }),
  }),

  complete: endpoint({
    method: 'POST',
    path: 'resource',
    summary: 'Complete a resource, and with it the others of its lesson. Twice is harmless',
    access: 'classroom.attend',
    input: object({
      resource_id: id().required(),
      user_id: id().required(),
      guide_id: id().required(),
      activity_id: id().required(),
    }),
    output: object({ data: object({ completed_at: out.instant, guide }) }),
  }),

  answer: endpoint({
    method: 'POST',
    path: 'activity/{id}/quiz',
    summary: 'Use an attempt at a quiz, and get its score',
    access: 'classroom.attend',
    input: object({
      id: id().required(),
      userId: id().required(),
      activityId: id().required(),
      quizId: id().required(),
      answers: array(
        object({
          fieldId: id().required(),
          options: array(chosenOption).max(GUIDE_LIMITS.options).required(),
        }),
      )
        .max(GUIDE_LIMITS.questions)
        .required(),
    }),
    output: object({ data: object({ score: out.integer, attempts: out.integer, guide }) }),
  }),
};
