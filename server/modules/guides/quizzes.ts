import { sql } from 'kysely';

import type { QuizDraft } from '@contract/api/admin/guides';
import { questionFault } from '@contract/rules/guides';

import type { Actor } from '../../actor';
import { saveInOrder } from '../../db/ordered-rows';
import type { Tx } from '../../db/tx';
import { found, type Reasons, refuseProblems } from '../../refusal';
import { editGuide } from './editing';
import { findPart, type InLesson } from './outline';

function faultsOf({ questions }: QuizDraft): Reasons {
  return Object.fromEntries(
    questions.flatMap((question, index) => {
      const code = questionFault(question);

      return code ? [[`questions[${index}].options`, { code }]] : [];
    }),
  );
}

/** The quiz keeps its id, and so the scores already earned in it. */
export function saveQuiz(tx: Tx, actor: Actor, input: InLesson & QuizDraft): Promise<number> {
  const { id, lesson_id, name, questions } = input;

  return editGuide(tx, actor, { id, changes: 'quizzes' }, async () => {
    await findPart(tx, id, 'lessons', lesson_id);
    refuseProblems(faultsOf(input));

    const quiz = await tx.db
      .insertInto('quizzes')
      .values({ lesson_id, name })
      .onConflict((existing) =>
        existing.expression(sql`tenant_id, lesson_id`).doUpdateSet({ name }),
      )
      .returning('id')
      .executeTakeFirstOrThrow();

    const fieldIds = await saveInOrder(
      tx,
      'quiz_fields',
      { quiz_id: quiz.id },
      questions.map(({ id, name, allows_several }) => ({ id, columns: { name, allows_several } })),
    );

    for (const [index, { options }] of questions.entries()) {
      await saveInOrder(
        tx,
        'quiz_options',
        { field_id: found(fieldIds[index]) },
        options.map(({ id, answer, is_right }) => ({ id, columns: { answer, is_right } })),
      );
    }

    return quiz.id;
  });
}

export function removeQuiz(tx: Tx, actor: Actor, { id, lesson_id }: InLesson): Promise<number> {
  return editGuide(tx, actor, { id, changes: 'quizzes' }, async () => {
    await findPart(tx, id, 'lessons', lesson_id);

    const removed = await tx.db
      .deleteFrom('quizzes')
      .where('lesson_id', '=', lesson_id)
      .returning('id')
      .execute();

    return removed.length;
  });
}
