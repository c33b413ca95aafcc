import { sql } from 'kysely';

import type { ManagedGuide } from '@contract/api/admin/guides';
import { formatOfName } from '@contract/rules/guides';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { isManagedUse, requireManagedGuide } from './access';
import {
  selectChapters,
  selectGuides,
  selectLessons,
  selectQuizzes,
  selectResources,
} from './queries';

/** Every row of a guide, table by table and in order. */
export async function loadRows(tx: Tx, id: number) {
  const questions = selectQuizzes(tx, id).innerJoin(
    'quiz_fields',
    'quiz_fields.quiz_id',
    'quizzes.id',
  );

  return {
    topics: await tx.db
      .selectFrom('topics')
      .selectAll()
      .where('guide_id', '=', id)
      .orderBy('position')
      .execute(),
    chapters: await selectChapters(tx, id)
      .selectAll('chapters')
      .orderBy('chapters.position')
      .execute(),
    lessons: await selectLessons(tx, id).selectAll('lessons').orderBy('lessons.position').execute(),
    resources: await selectResources(tx, id)
      .leftJoin('files', 'files.name', 'resources.file')
      .selectAll('resources')
      .select('files.bytes')
      .orderBy('resources.position')
      .execute(),
    quizzes: await selectQuizzes(tx, id).selectAll('quizzes').execute(),
    questions: await questions.selectAll('quiz_fields').orderBy('quiz_fields.position').execute(),
    options: await questions
      .innerJoin('quiz_options', 'quiz_options.field_id', 'quiz_fields.id')
      .selectAll('quiz_options')
      .orderBy('quiz_options.position')
      .execute(),
  };
}

/** How many people have progress in the guide and in each of its parts. */
async function countLearners({ db }: Tx, id: number) {
  const { rows } = await sql<{ key: string; learners: number }>`
    with steps as (
      select application_id, lesson_id, 'resource ' || resource_id as step
      from resource_completions join resources on resources.id = resource_id
      union all
      select application_id, lesson_id, 'quiz ' || quiz_id from quiz_attempts join quizzes on quizzes.id = quiz_id
    )
    select key, count(distinct person_id) as learners
    from steps
    join applications on applications.id = application_id
    join lessons on lessons.id = lesson_id
    join chapters on chapters.id = chapter_id
    join topics on topics.id = topic_id
    cross join unnest(array[
      step, 'lesson ' || lesson_id, 'chapter ' || chapter_id, 'topic ' || topic_id, 'guide ' || guide_id
    ]) as key
    where guide_id = ${id}
    group by key`.execute(db);

  const counts = new Map(rows.map(({ key, learners }) => [key, learners]));

  return <Row extends { id: number }>(kind: string, row: Row) => ({
    ...row,
    learners: counts.get(`${kind} ${row.id}`) ?? 0,
  });
}

/** A guide as its managers see it, in the same number of queries whatever its size. */
export async function loadGuide(tx: Tx, actor: Actor, id: number): Promise<ManagedGuide> {
  await requireManagedGuide(tx, actor, id);

  const guide = await selectGuides(tx, actor).where('guides.id', '=', id).executeTakeFirstOrThrow();
  const rows = await loadRows(tx, id);
  const counted = await countLearners(tx, id);

  const activities = await tx.db
    .selectFrom('activity_guides')
    .innerJoin('activities', 'activities.id', 'activity_guides.activity_id')
    .select(['activities.id', 'activities.title'])
    .where('activity_guides.guide_id', '=', id)
    .where(isManagedUse(tx, actor))
    .orderBy('activities.id')
    .execute();

  const quizzes = rows.quizzes.map((quiz) => ({
    ...counted('quiz', quiz),
    questions: rows.questions
      .filter(({ quiz_id }) => quiz_id === quiz.id)
      .map((question) => ({
        ...question,
        options: rows.options.filter(({ field_id }) => field_id === question.id),
      })),
  }));

  const resources = rows.resources.map((resource) => ({
    ...counted('resource', resource),
    format: formatOfName(resource.file ?? '') ?? null,
    has_captions: resource.captions !== null,
  }));

  const lessons = rows.lessons.map((lesson) => ({
    ...counted('lesson', lesson),
    resources: resources.filter(({ lesson_id }) => lesson_id === lesson.id),
    quiz: quizzes.find(({ lesson_id }) => lesson_id === lesson.id) ?? null,
  }));

  const chapters = rows.chapters.map((chapter) => ({
    ...counted('chapter', chapter),
    lessons: lessons.filter(({ chapter_id }) => chapter_id === chapter.id),
  }));

  const topics = rows.topics.map((topic) => ({
    ...counted('topic', topic),
    chapters: chapters.filter(({ topic_id }) => topic_id === topic.id),
  }));

  return { ...counted('guide', guide), activities, topics };
}
