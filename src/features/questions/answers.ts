import type { Answer, Question } from '@contract/api/questions';
import type { Problems } from '@contract/problems';
import { answerProblem, withOtherText } from '@contract/rules/questions';

/** A form's answers while they are typed: `q7` holds the answer to question 7, `other7` its free text. */
export type AnswerValues = Record<string, string | string[]>;

export const answerKey = ({ id }: Question) => `q${id}`;
export const otherKey = ({ id }: Question) => `other${id}`;

export const chosenFor = (question: Question, answers: AnswerValues) =>
  [answers[answerKey(question)] ?? []].flat().filter((value) => value.trim() !== '');

function valuesFor(question: Question, answers: AnswerValues): string[] {
  return chosenFor(question, answers).map((value) => {
    const option = question.options.find((each) => each.value === value);

    return option?.is_other_option
      ? withOtherText(option, String(answers[otherKey(question)] ?? ''))
      : value.trim();
  });
}

export function toAnswers(questions: Question[], answers: AnswerValues): Answer[] {
  return questions.flatMap((question) => {
    const values = valuesFor(question, answers);
    const answer = {
      id: question.id,
      value: values.join(','),
      ...(question.type === 'selectM' && { values }),
    };

    return values.length > 0 ? [answer] : [];
  });
}

/** Named as the server names them, `<field>.q<id>`. */
export function answerProblems(
  field: string,
  questions: Question[],
  answers: AnswerValues,
): Problems {
  return Object.fromEntries(
    questions.flatMap((question) => {
      const problem = answerProblem(question, valuesFor(question, answers));

      return problem ? [[`${field}.${answerKey(question)}`, problem]] : [];
    }),
  );
}

export const unanswered = (questions: Question[], answers: AnswerValues) =>
  questions.filter((question) => question.isRequired && chosenFor(question, answers).length === 0);
