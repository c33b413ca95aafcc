import { type AnswerValues, toAnswers } from '@/features/questions/model';
import type { AnsweredQuestion } from '@contract/api/profile';
import type { Answer } from '@contract/api/questions';
import { isChoiceOf } from '@contract/rules/questions';

function valuesOf({ id, type, options, values }: AnsweredQuestion): AnswerValues {
  // An "other" answer is stored as one text: its option, a colon and what was typed.
  const parts = values.map((value) => {
    const option =
      options.find((each) => each.value === value) ??
      options.find((each) => isChoiceOf(each, value));

    return {
      chosen: option?.value ?? value,
      typed: option ? value.slice(option.value.length).replace(/^:\s*/, '') : '',
    };
  });
  const chosen = parts.map((part) => part.chosen);

  return {
    [`q${id}`]: type === 'selectM' ? chosen : (chosen[0] ?? ''),
    [`other${id}`]: parts.map(({ typed }) => typed).join(''),
  };
}

/** Saved answers, as a form holds them. */
export const toAnswerValues = (questions: AnsweredQuestion[]): AnswerValues =>
  Object.assign({}, ...questions.map(valuesOf));

/** An answer that was cleared is sent empty, since an absent one is left alone. */
export function toEveryAnswer(questions: AnsweredQuestion[], values: AnswerValues): Answer[] {
  const given = toAnswers(questions, values);

  return questions.map(({ id }) => given.find((answer) => answer.id === id) ?? { id, value: '' });
}
