import type { Answer, KeptAnswer, Question } from '@contract/api/questions';
import { problem, type Problems } from '@contract/problems';
import { answerProblem, valuesOf } from '@contract/rules/questions';

import { refuseProblems } from '../../refusal';

/**
 * Checks answers against a form, naming a faulty one `<field>.q<question id>`. Each is kept with its
 * question's wording, so that it stays readable when the form changes.
 */
export function keepAnswers(field: string, questions: Question[], answers: Answer[]): KeptAnswer[] {
  const problems: Problems = {};
  const kept: KeptAnswer[] = [];

  for (const question of questions) {
    const values = valuesOf(
      question,
      answers.find(({ id }) => id === question.id),
    );
    const fault = answerProblem(question, values);

    if (fault) problems[`${field}.q${question.id}`] = fault;
    if (values.length > 0)
      kept.push({ id: question.id, name: question.name, value: values.join(','), values });
  }

  if (answers.some((answer) => !questions.some(({ id }) => id === answer.id))) {
    problems[field] = problem('unknown_question');
  }

  refuseProblems(problems);

  return kept;
}
