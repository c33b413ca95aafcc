import { openLessonIds } from '@contract/rules/classroom';
import { downloadName } from '@contract/rules/guides';

import { type Actor, requirePerson, requireScope, scopeFor } from '../../actor';
import type { Tx } from '../../db/tx';
import { parseId } from '../../http/headers';
import type { Range } from '../../http/range';
import type { Download } from '../../http/route';
import { forbidden, found } from '../../refusal';
import { storedName } from '../files';
import { requireManagedGuide } from '../guides';
import { loadOutline } from './outline';
import { courseOf } from './presenters';
import { withProgress } from './progress';
import { selectOwnSeats } from './seats';

const GENERATED_NAME = /^[\w-]+\.\w+$/;

function findFile({ db }: Tx, resourceId: number, name: string) {
  return db
    .selectFrom('resources')
    .innerJoin('lessons', 'lessons.id', 'resources.lesson_id')
    .innerJoin('chapters', 'chapters.id', 'lessons.chapter_id')
    .innerJoin('topics', 'topics.id', 'chapters.topic_id')
    .innerJoin('files', (join) => join.on('files.name', '=', name))
    .select(['guide_id', 'lesson_id', 'resources.title', 'files.type', 'files.bytes'])
    .where('resources.id', '=', resourceId)
    .where((where) => where.or([where('file', '=', name), where('captions', '=', name)]))
    .executeTakeFirst();
}

/** A lesson is for whoever has it open in any activity that uses its guide, and for the guide's managers. */
async function requireLesson(
  tx: Tx,
  actor: Actor,
  lesson: { guide_id: number; lesson_id: number },
): Promise<void> {
  const seats = await selectOwnSeats(tx, requirePerson(actor).id)
    .where('guide_id', '=', lesson.guide_id)
    .execute();

  const outline = await loadOutline(tx, lesson.guide_id);
  const learners = await withProgress(
    tx,
    seats.filter(({ isLocked }) => !isLocked),
  );
  if (
    learners.some((learner) => openLessonIds(courseOf(tx, outline, learner)).has(lesson.lesson_id))
  )
    return;

  if (!scopeFor(tx.tenant, actor, 'guides.manage'))
    throw forbidden(seats.length > 0 ? 'lesson_locked' : 'classroom_needs_seat');

  await requireManagedGuide(tx, actor, lesson.guide_id);
}

export const lessonFile: Download = {
  path: 'entity/{entity}/resources/{resource}/{name}',
  summary: 'A lesson’s file or captions, for its learners and the guide’s managers',
  types: ['*/*'],

  async serve({ tenant, actor, files, transact }, params) {
    requireScope(tenant, actor, 'classroom.attend');

    const name = found(GENERATED_NAME.exec(params.name ?? '')?.[0]);

    const file = await transact(async (tx) => {
      const row = found(await findFile(tx, found(parseId(params.resource ?? '')), name));
      await requireLesson(tx, actor, row);

      return row;
    });

    return {
      body: {
        size: file.bytes,
        read: (range?: Range) => files.read(storedName(tenant.id, name), range),
      },
      type: file.type,
      name: downloadName(file.title, name),
      isPublic: false,
    };
  },
};
