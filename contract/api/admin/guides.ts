import type { InferType } from 'yup';

import { endpoint } from '../../endpoint';
import { array, boolean, choice, id, number, object, text, verbatim, webLink } from '../../fields';
import { changed, out, pageOf, pageQuery, rowsOf, searchQuery, sortBy } from '../../replies';
import { GUIDE_LIMITS } from '../../rules/guides';
import { byId, savedId } from '../record';

export const partTitle = text(GUIDE_LIMITS.title).required();

export const guideSettings = object({
  title: partTitle,
  is_automatic: boolean()
    .required()
    .meta({ description: 'Finishing it ends the training, with no manager involved' }),
  is_mandatory: boolean().required().meta({ description: 'Its lessons open in order' }),
  max_attempts: number()
    .integer()
    .min(1)
    .max(GUIDE_LIMITS.attempts)
    .nullable()
    .defined()
    .meta({ description: 'For each quiz. Null is unlimited' }),
  has_certificate: boolean().required(),
});

export type GuideSettings = InferType<typeof guideSettings>;

export const lessonDraft = object({
  title: partTitle,
  description: text(GUIDE_LIMITS.description),
});

export const linkDraft = object({ title: partTitle, url: webLink().required() });

export const textDraft = object({
  title: partTitle,
  markdown: verbatim(GUIDE_LIMITS.markdown).required(),
});

const optionDraft = object({
  id: id(),
  answer: text(GUIDE_LIMITS.answer).required(),
  is_right: boolean().required(),
});

const questionDraft = object({
  id: id(),
  name: text(GUIDE_LIMITS.question).required(),
  allows_several: boolean().required(),
  options: array(optionDraft).min(2).max(GUIDE_LIMITS.options).required(),
});

export const quizDraft = object({
  name: partTitle,
  questions: array(questionDraft).min(1).max(GUIDE_LIMITS.questions).required(),
});

export type QuizDraft = InferType<typeof quizDraft>;

/** `learners` is how many people have progress that would go with the part. */
const part = { id: out.integer, title: out.string, learners: out.integer };

const resource = object({
  ...part,
  kind: choice(['video', 'document']).defined(),
  url: out.string.nullable(),
  /** The extension of an uploaded file. */
  format: out.string.nullable(),
  bytes: out.integer.nullable(),
  has_captions: out.boolean,
});

const quiz = object({
  id: out.integer,
  name: out.string,
  learners: out.integer,
  questions: rowsOf(
    object({
      id: out.integer,
      name: out.string,
      allows_several: out.boolean,
      options: rowsOf(object({ id: out.integer, answer: out.string, is_right: out.boolean })),
    }),
  ),
});

const lesson = object({
  ...part,
  description: out.string,
  resources: rowsOf(resource),
  quiz: quiz.nullable(),
});
const chapter = object({ ...part, lessons: rowsOf(lesson) });
const topic = object({ ...part, chapters: rowsOf(chapter) });

const guideRow = object({
  id: out.integer,
  title: out.string,
  is_automatic: out.boolean,
  is_mandatory: out.boolean,
  max_attempts: out.integer.nullable(),
  has_certificate: out.boolean,
  can_edit: out.boolean,
  lesson_count: out.integer,
  /** Lessons with no resource, which learners do not see. */
  hidden_count: out.integer,
  activity_count: out.integer,
});

const guide = guideRow.shape({
  learners: out.integer,
  /** Of the activities that it serves, those that the caller manages. */
  activities: rowsOf(object({ id: out.integer, title: out.string })),
  topics: rowsOf(topic),
});

export type GuideRow = InferType<typeof guideRow>;
export type ManagedGuide = InferType<typeof guide>;
export type ManagedTopic = InferType<typeof topic>;
export type ManagedChapter = InferType<typeof chapter>;
export type ManagedLesson = InferType<typeof lesson>;
export type ManagedResource = InferType<typeof resource>;
export type ManagedQuiz = InferType<typeof quiz>;

const access = 'guides.manage';

export const adminGuidesApi = {
  list: endpoint({
    method: 'GET',
    path: 'admin/guides',
    summary: 'The guides that the caller wrote, or that serve an activity that they manage',
    access,
    input: object({ ...pageQuery, ...searchQuery, sort: sortBy(['title', 'created_at']) }),
    output: pageOf(guideRow),
  }),

  limits: endpoint({
    method: 'GET',
    path: 'admin/guides/limits',
    summary: 'The size of the largest file that this server takes',
    access,
    input: object({}),
    output: object({ data: object({ max_bytes: out.integer }) }),
  }),

  show: endpoint({
    method: 'GET',
    path: 'admin/guides/{id}',
    summary: 'A whole guide, with its answer keys',
    access,
    input: byId,
    output: object({ data: guide }),
  }),

  create: endpoint({
    method: 'POST',
    path: 'admin/guides',
    summary: 'Start a guide, by itself or for an activity',
    access,
    input: guideSettings.shape({ activity_id: id() }),
    output: savedId,
  }),

  update: endpoint({
    method: 'PATCH',
    path: 'admin/guides/{id}',
    summary: 'Change the title and the rules of a guide',
    access,
    input: guideSettings.concat(byId),
    output: savedId,
  }),

  duplicate: endpoint({
    method: 'POST',
    path: 'admin/guides/{id}/duplicate',
    summary: 'Copy a guide, without its activities or any progress',
    access,
    input: byId.shape({ title: partTitle }),
    output: savedId,
  }),

  remove: endpoint({
    method: 'DELETE',
    path: 'admin/guides/{id}',
    summary: 'Delete a guide, with the progress made in it',
    access,
    input: byId,
    output: changed,
  }),

  ofActivity: endpoint({
    method: 'GET',
    path: 'admin/activities/{id}/guide',
    summary: 'The guide of an activity, or null',
    access,
    input: byId,
    output: object({ data: guideRow.nullable() }),
  }),

  attach: endpoint({
    method: 'POST',
    path: 'admin/activities/{id}/guide',
    summary: 'Use a guide in an activity, in place of any other',
    access,
    input: byId.shape({ guide_id: id().required() }),
    output: changed,
  }),

  detach: endpoint({
    method: 'DELETE',
    path: 'admin/activities/{id}/guide',
    summary: 'Stop using a guide in an activity. Progress returns if the guide does',
    access,
    input: byId,
    output: changed,
  }),
};
