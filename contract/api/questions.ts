import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { array, boolean, choice, id, object, text, textOrNumber } from '../fields';
import { problem } from '../problems';
import { out, rowsOf } from '../replies';
import { hasOptions, QUESTION_LIMITS, QUESTION_TYPES } from '../rules/questions';

export const question = object({
  id: out.integer,
  name: out.string,
  type: choice(QUESTION_TYPES).defined(),
  isRequired: out.boolean,
  options: rowsOf(object({ value: out.string, is_other_option: out.boolean })),
});

export type Question = InferType<typeof question>;

const questionDraft = object({
  id: id(),
  name: text(QUESTION_LIMITS.name).required(),
  type: choice(QUESTION_TYPES).required(),
  isRequired: boolean(),
  options: array(
    object({ value: text(QUESTION_LIMITS.option).required(), is_other_option: boolean() }),
  )
    .max(QUESTION_LIMITS.options)
    .test(
      'some',
      problem('options_needed'),
      (options, { parent }) => !hasOptions(parent.type) || !!options?.length,
    )
    .test(
      'distinct',
      problem('options_repeated'),
      (options = []) => new Set(options.map(({ value }) => value)).size === options.length,
    ),
});

export type QuestionDraft = InferType<typeof questionDraft>;

export const questionDrafts = () => array(questionDraft).max(QUESTION_LIMITS.questions);

const answer = object({
  id: id().required(),
  value: textOrNumber(QUESTION_LIMITS.answer * 4).defined(),
  values: array(text(QUESTION_LIMITS.answer).defined()).max(QUESTION_LIMITS.options),
});

export type Answer = InferType<typeof answer>;

export const answers = () => array(answer).max(QUESTION_LIMITS.questions);

/** An answer with its question as it read at the time. */
export const keptAnswer = object({
  id: out.integer,
  name: out.string,
  value: out.string,
  values: rowsOf(out.string),
});

export type KeptAnswer = InferType<typeof keptAnswer>;

/** The profile's calls say `title` where an activity's form says `name`. */
export const titledQuestion = question.shape({ title: out.string });

export const questionsApi = {
  customFields: endpoint({
    method: 'GET',
    path: 'entity/{entity}/custom-fields',
    summary: 'What the tenant asks at registration and keeps in the profile',
    access: 'anyone',
    input: object({ entity: id().required() }),
    output: object({ data: rowsOf(titledQuestion) }),
  }),
};
