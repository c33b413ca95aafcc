import { isWebLink, lengthOf } from '../fields';
import { type Problem, problem } from '../problems';

export const QUESTION_TYPES = ['text', 'select', 'selectM', 'range', 'url'] as const;

export type QuestionType = (typeof QUESTION_TYPES)[number];

export const RANGE_VALUES = ['1', '2', '3', '4', '5'];

export const QUESTION_LIMITS = {
  questions: 30,
  name: 200,
  options: 30,
  option: 100,
  answer: 1000,
} as const;

export const hasOptions = (type: QuestionType) => type === 'select' || type === 'selectM';

interface Option {
  value: string;
  is_other_option: boolean;
}

interface Asked {
  type: QuestionType;
  isRequired: boolean;
  options: Option[];
}

/** An "other" option carries what the person typed after its own text. */
export function withOtherText(option: Option, typed: string): string {
  return typed.trim() === '' ? option.value : `${option.value}: ${typed.trim()}`;
}

export function isChoiceOf(option: Option, value: string): boolean {
  return value === option.value || (option.is_other_option && value.startsWith(option.value));
}

/** The values of an answer. Only `values` can tell apart options that hold commas themselves. */
export function valuesOf(
  question: Asked,
  answer?: { value: string | number; values?: string[] },
): string[] {
  const value = String(answer?.value ?? '');
  const chosen = answer?.values?.length ? answer.values : value.split(',');
  const values = question.type === 'selectM' ? chosen : [value];

  return [...new Set(values.map((each) => each.trim()).filter(Boolean))];
}

export function answerProblem(question: Asked, values: string[]): Problem | null {
  if (values.length === 0) return question.isRequired ? problem('required') : null;

  if (values.some((value) => lengthOf(value) > QUESTION_LIMITS.answer)) {
    return problem('too_long', { max: QUESTION_LIMITS.answer });
  }

  switch (question.type) {
    case 'text':
      return null;
    case 'url':
      return values.every(isWebLink) ? null : problem('link_format');
    case 'range':
      return values.every((value) => RANGE_VALUES.includes(value))
        ? null
        : problem('not_an_option');
    case 'select':
    case 'selectM':
      return values.every((value) => question.options.some((option) => isChoiceOf(option, value)))
        ? null
        : problem('not_an_option');
  }
}
