import { type RawBuilder, sql } from 'kysely';

import type { Question, QuestionDraft } from '@contract/api/questions';
import { type ProfileSection, requiresEveryAnswer } from '@contract/rules/profile-questions';
import { hasOptions } from '@contract/rules/questions';

import type { Actor } from '../../actor';
import { saveInOrder } from '../../db/ordered-rows';
import type { QuestionSection } from '../../db/tables/activities';
import type { Tx } from '../../db/tx';
import { audit } from '../audit';

/** The questions of one form of each row of `activities`, as a column. */
export function questionsOfActivity(section: QuestionSection): RawBuilder<Question[]> {
  return sql`(
    select coalesce(json_agg(json_build_object(
      'id', id, 'name', name, 'type', type, 'isRequired', is_required, 'options', options
    ) order by position), '[]')
    from questions where activity_id = activities.id and section = ${sql.lit(section)})`;
}

function columnsOf({ name, type, isRequired = false, options = [] }: QuestionDraft) {
  const offered = hasOptions(type) ? options : [];

  return {
    name,
    type,
    is_required: isRequired,
    options: JSON.stringify(
      offered.map(({ value, is_other_option = false }) => ({ value, is_other_option })),
    ),
  };
}

export async function saveQuestions(
  tx: Tx,
  { section, activityId }: { section: QuestionSection; activityId: number },
  drafts: QuestionDraft[],
): Promise<void> {
  const rows = drafts.map((draft) => ({ id: draft.id, columns: columnsOf(draft) }));

  await saveInOrder(tx, 'questions', { section, activity_id: activityId }, rows);
}

export function loadQuestions({ db }: Tx, section: ProfileSection): Promise<Question[]> {
  return db
    .selectFrom('questions')
    .select(['id', 'name', 'type', 'is_required as isRequired', 'options'])
    .where('activity_id', 'is', null)
    .where('section', '=', section)
    .orderBy('position')
    .execute();
}

export async function saveSection(
  tx: Tx,
  actor: Actor,
  { section, questions }: { section: ProfileSection; questions: QuestionDraft[] },
): Promise<void> {
  const rows = questions.map((draft) => ({
    id: draft.id,
    columns: columnsOf({ ...draft, isRequired: draft.isRequired || requiresEveryAnswer(section) }),
  }));

  await saveInOrder(tx, 'questions', { section }, rows);
  await audit(tx, actor, [
    { kind: 'questions.updated', subjectId: tx.tenant.id, details: { sections: [section] } },
  ]);
}
