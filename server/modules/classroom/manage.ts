import type { adminClassroomApi, Learner } from '@contract/api/admin/classroom';
import type { InputOf } from '@contract/endpoint';
import { type Page, PAGE_SIZES } from '@contract/replies';
import { ApplicationStatus } from '@contract/rules/applications';
import { attemptsLeft, isApproved, lessonsOf, summaryOf } from '@contract/rules/classroom';

import { type Actor, personIdOf } from '../../actor';
import { ordering, paginate } from '../../db/lists';
import { requireRecord } from '../../db/records';
import type { Tx } from '../../db/tx';
import { forbidden, found } from '../../refusal';
import { lockManagedActivities, requireManaged } from '../activities';
import { audit } from '../audit';
import { requireManagedGuide } from '../guides';
import { matchesPerson } from '../people';
import { loadOutline } from './outline';
import { courseOf, presentOpenGuide } from './presenters';
import { noProgress, withProgress } from './progress';
import { loadQuestions } from './questions';
import { selectLearners } from './seats';

type Api = typeof adminClassroomApi;

export async function previewGuide(tx: Tx, actor: Actor, id: number) {
  await requireManagedGuide(tx, actor, id);

  const outline = await loadOutline(tx, id);
  const asked = await loadQuestions(tx, outline);
  const course = courseOf(tx, outline, { ...noProgress(), status: ApplicationStatus.selected });

  return { guide: presentOpenGuide(course, asked), key: asked.map(({ right }) => right) };
}

export async function listLearners(
  tx: Tx,
  actor: Actor,
  input: InputOf<Api['learners']>,
): Promise<Page<Learner>> {
  await requireManaged(tx, actor, 'guides.manage', [input.id]);

  const query = selectLearners(tx)
    .innerJoin('people', 'people.id', 'applications.person_id')
    .select(['people.id as user_id', 'people.name', 'people.surname', 'people.area'])
    .where('applications.activity_id', '=', input.id)
    .where(matchesPerson('people.id', input['filter[search]'] ?? ''))
    .orderBy(ordering({ name: 'people.sort_name' }, input.sort ?? 'name', 'applications.id'));

  const { data: seats, meta } = await paginate(query, input, PAGE_SIZES.rows);
  if (!seats[0]) return { data: [], meta };

  const outline = await loadOutline(tx, seats[0].guide_id);

  const data = (await withProgress(tx, seats)).map((learner) => {
    const course = courseOf(tx, outline, learner);
    const quizzes = lessonsOf(course).flatMap(({ quiz }) => quiz ?? []);

    return {
      ...learner,
      status_postulation: learner.status,
      lessons: summaryOf(course).lessons,
      quizzes: quizzes.map((quiz) => ({
        ...quiz,
        is_approved: isApproved(course, quiz.answer),
        attempts_left: attemptsLeft(course, quiz.answer),
      })),
    };
  });

  return { data, meta };
}

export async function resetAttempts(
  tx: Tx,
  actor: Actor,
  { id, quiz_id }: InputOf<Api['resetAttempts']>,
): Promise<number> {
  const application = found(
    await tx.db
      .selectFrom('applications')
      .select(['activity_id', 'person_id'])
      .where('id', '=', id)
      .executeTakeFirst(),
  );

  await lockManagedActivities(tx, actor, 'guides.manage', [application.activity_id]);
  if (application.person_id === personIdOf(actor)) throw forbidden('own_attempts');

  await requireRecord(tx, 'quizzes', quiz_id);

  const deleted = await tx.db
    .deleteFrom('quiz_attempts')
    .where('application_id', '=', id)
    .where('quiz_id', '=', quiz_id)
    .returning('score')
    .execute();

  if (deleted.length > 0) {
    await audit(tx, actor, [
      {
        kind: 'attempts.reset',
        subjectId: id,
        details: { quiz_id, scores: deleted.map(({ score }) => score) },
      },
    ]);
  }

  return deleted.length;
}
