import { nanoid } from '@reduxjs/toolkit';

import type { Question, QuestionDraft } from '@contract/api/questions';
import { hasOptions, type QuestionType } from '@contract/rules/questions';

/** A question while it is being edited. */
export interface QuestionValues {
  /** Follows the question when it is moved, which a new one's missing id cannot. */
  key: string;
  id?: number;
  name: string;
  type: QuestionType;
  isRequired: boolean;
  /** One a line. */
  options: string;
  /** The wording of the option that asks for free text, or empty for none. */
  other: string;
}

export function blankQuestion(): QuestionValues {
  return { key: nanoid(), name: '', type: 'text', isRequired: false, options: '', other: '' };
}

export function toQuestionValues({ options, ...question }: Question): QuestionValues {
  const other = options.find(({ is_other_option }) => is_other_option);
  const listed = options.filter((option) => option !== other).map(({ value }) => value);

  return {
    ...question,
    key: String(question.id),
    options: listed.join('\n'),
    other: other?.value ?? '',
  };
}

export function optionsOf({ type, options, other }: QuestionValues): Question['options'] {
  const offered = [
    ...options.split('\n').map((value) => ({ value: value.trim(), is_other_option: false })),
    { value: other.trim(), is_other_option: true },
  ];

  return hasOptions(type) ? offered.filter(({ value }) => value !== '') : [];
}

export function toQuestionDraft(question: QuestionValues): QuestionDraft {
  const { id, name, type, isRequired } = question;

  return { id, name, type, isRequired, options: optionsOf(question) };
}
