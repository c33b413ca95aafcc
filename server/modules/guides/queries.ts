import { sql } from 'kysely';

import type { adminGuidesApi } from '@contract/api/admin/guides';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';

import type { Actor } from '../../actor';
import { hasWordsIn } from '../../db/folded';
import { inSpanishOrder, paginate } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { mayEdit, maySee } from './access';

export function selectChapters({ db }: Tx, guideId: number) {
  return db
    .selectFrom('chapters')
    .innerJoin('topics', 'topics.id', 'chapters.topic_id')
    .where('topics.guide_id', '=', guideId);
}

export const selectLessons = (tx: Tx, guideId: number) =>
  selectChapters(tx, guideId).innerJoin('lessons', 'lessons.chapter_id', 'chapters.id');

export const selectResources = (tx: Tx, guideId: number) =>
  selectLessons(tx, guideId).innerJoin('resources', 'resources.lesson_id', 'lessons.id');

export const selectQuizzes = (tx: Tx, guideId: number) =>
  selectLessons(tx, guideId).innerJoin('quizzes', 'quizzes.lesson_id', 'lessons.id');

const OWN_LESSONS = sql`lessons
  join chapters on chapters.id = lessons.chapter_id
  join topics on topics.id = chapters.topic_id and topics.guide_id = guides.id`;

/** The guides that the actor may see. */
export function selectGuides(tx: Tx, actor: Actor) {
  return tx.db
    .selectFrom('guides')
    .selectAll('guides')
    .select([
      mayEdit(tx, actor).as('can_edit'),
      sql<number>`(select count(*) from ${OWN_LESSONS})`.as('lesson_count'),
      sql<number>`(select count(*) from ${OWN_LESSONS}
        where not exists (select 1 from resources where lesson_id = lessons.id))`.as(
        'hidden_count',
      ),
      sql<number>`(select count(*) from activity_guides where guide_id = guides.id)`.as(
        'activity_count',
      ),
    ])
    .where(maySee(tx, actor));
}

export function listGuides(tx: Tx, actor: Actor, input: InputOf<typeof adminGuidesApi.list>) {
  const { sort = 'title', 'filter[search]': search } = input;
  const direction = sort.startsWith('-') ? 'desc' : 'asc';

  const query = selectGuides(tx, actor)
    .where(hasWordsIn(['guides.title'], search))
    .orderBy(
      sort.endsWith('title') ? inSpanishOrder('guides.title') : 'guides.created_at',
      direction,
    )
    .orderBy('guides.id', direction);

  return paginate(query, input, PAGE_SIZES.rows);
}
