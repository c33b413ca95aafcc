import type { KeptAnswer } from '@contract/api/questions';
import type { ProfileSection } from '@contract/rules/profile-questions';

import { lockPerson } from '../../db/locks';
import type { Tx } from '../../db/tx';

const questionIdsOf = ({ db }: Tx, section: ProfileSection) =>
  db.selectFrom('questions').select('id').where('section', '=', section);

/** Replaces a person's answers in one section, and leaves the other sections alone. */
export async function saveAnswers(
  tx: Tx,
  personId: number,
  section: ProfileSection,
  kept: KeptAnswer[],
): Promise<void> {
  await lockPerson(tx, personId);
  await tx.db
    .deleteFrom('person_answers')
    .where('person_id', '=', personId)
    .where('question_id', 'in', questionIdsOf(tx, section))
    .execute();
  if (kept.length === 0) return;

  await tx.db
    .insertInto('person_answers')
    .values(
      kept.map(({ id, values }) => ({
        person_id: personId,
        question_id: id,
        answer: JSON.stringify(values),
      })),
    )
    .execute();
}

/** What a person has answered in one section, in the order of its questions. */
export async function loadAnswers(
  { db }: Tx,
  personId: number,
  section: ProfileSection,
): Promise<KeptAnswer[]> {
  const rows = await db
    .selectFrom('person_answers')
    .innerJoin('questions', 'questions.id', 'person_answers.question_id')
    .select(['id', 'name', 'answer'])
    .where('person_id', '=', personId)
    .where('section', '=', section)
    .orderBy('position')
    .execute();

  return rows.map(({ id, name, answer }) => ({
    id,
    name,
    value: answer.join(','),
    values: answer,
  }));
}
