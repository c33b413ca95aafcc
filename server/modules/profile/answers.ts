import { type AnsweredQuestion, answersApi } from '@contract/api/profile';
import type { Answer } from '@contract/api/questions';
import { asksSection, type ProfileSection } from '@contract/rules/profile-questions';
import { answerProblem } from '@contract/rules/questions';

import { type Actor, requirePerson } from '../../actor';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { forbidden } from '../../refusal';
import { keepAnswers, loadAnswers, loadQuestions, saveAnswers } from '../questions';

async function loadAnswered(
  tx: Tx,
  personId: number,
  section: ProfileSection,
): Promise<AnsweredQuestion[]> {
  if (!asksSection(tx.tenant, section)) throw forbidden('feature_off');

  const questions = await loadQuestions(tx, section);
  const answers = await loadAnswers(tx, personId, section);

  return questions.map((question) => {
    // The question may have been edited since, and no longer admit what was answered.
    const values = (answers.find(({ id }) => id === question.id)?.values ?? [])
      .filter((value) => !answerProblem(question, [value]))
      .slice(0, question.type === 'selectM' ? undefined : 1);

    return { ...question, title: question.name, value: values.join(','), values };
  });
}

async function answerSection(tx: Tx, actor: Actor, section: ProfileSection, given: Answer[]) {
  const { id } = requirePerson(actor);

  const questions = await loadAnswered(tx, id, section);
  const untouched = questions.filter(
    (question) => !given.some((answer) => answer.id === question.id),
  );

  await saveAnswers(tx, id, section, keepAnswers('answers', questions, [...given, ...untouched]));

  return { data: await loadAnswered(tx, id, section) };
}

export const answerRoutes = implement<typeof answersApi>({
  customFields: handle(answersApi.customFields, async (tx, _, { userId }) => ({
    data: await loadAnswered(tx, userId, 'custom'),
  })),

  saveCustomFields: handle(answersApi.saveCustomFields, (tx, actor, { answers }) =>
    answerSection(tx, actor, 'custom', answers),
  ),

  section: handle(answersApi.section, async (tx, _, { userId, section }) => ({
    data: await loadAnswered(tx, userId, section),
  })),

  saveSection: handle(answersApi.saveSection, (tx, actor, { section, answers }) =>
    answerSection(tx, actor, section, answers),
  ),
});
