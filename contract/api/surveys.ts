import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { boolean, choice, id, number, object, text, textOrNumber } from '../fields';
import { out, pageOf, pageQuery } from '../replies';
import { EXPERIENCE_STATES, MAX_SURVEY_COMMENT, SATISFACTION_SCORES } from '../rules/outcomes';
import { answers } from './questions';
import { byId } from './record';

const experience = object({
  id: out.integer,
  commentary: out.string,
  /** A visitor gets no surname. */
  name: out.string,
  title: out.string,
  activity_id: out.integer,
  created_at: out.instant,
  is_mine: out.boolean,
});

export type Experience = InferType<typeof experience>;

const ownResponse = object({
  commentary: out.string,
  share_comment: out.boolean,
  state: choice(EXPERIENCE_STATES).defined(),
});

export const surveysApi = {
  answer: endpoint({
    method: 'POST',
    path: 'activity/addCommentary',
    summary: 'Answer the survey of an activity, once',
    access: 'surveys.answer',
    input: object({
      activity_id: id().required(),
      user_id: id().required(),
      commentary: text(MAX_SURVEY_COMMENT).required(),
      participated: boolean().required(),
      formsSend: answers(),
      estimated_hours: textOrNumber(40)
        .nullable()
        .meta({ description: 'Ignored: hours come from the activity' }),
      satisfaction: number().integer().min(1).max(SATISFACTION_SCORES.length),
      share_comment: boolean(),
    }),
    output: object({
      data: object({
        id: out.integer,
        /** What the answer sent for validation. */
        pending_hours: out.number.nullable(),
      }),
    }),
  }),

  experiences: endpoint({
    method: 'GET',
    path: 'activity/getCommentary',
    summary: 'The comments that their authors share and a manager has approved, latest first',
    access: 'activities.browse',
    input: object({ ...pageQuery, 'filter[entity_origin_id]': id() }),
    output: pageOf(experience),
  }),

  mine: endpoint({
    method: 'GET',
    path: 'activity/{id}/commentary',
    summary: 'What the caller wrote in the survey of an activity, and whether it is shared',
    access: 'surveys.answer',
    input: byId,
    output: object({ data: ownResponse }),
  }),

  share: endpoint({
    method: 'PATCH',
    path: 'activity/{id}/commentary',
    summary: 'Give or withdraw consent to show that comment on the home page',
    access: 'surveys.answer',
    input: object({ id: id().required(), share_comment: boolean().required() }),
    output: object({ data: ownResponse }),
  }),
};
