import { ApplicationStatus } from '@contract/rules/applications';

import { dataOf, useApp } from '../../support/server';
import { answersTo } from '../../support/server/classroom';
import { classroomOf, ONE_QUESTION, RIGHT, WRONG } from './scene';

const app = useApp();

const { inProgress } = ApplicationStatus;

describe('a manager', () => {
  test('sees each learner’s progress, in as many statements for many as for one', async () => {
    const { tenant, activity, volunteer, learner } = await classroomOf(app, {
      max_attempts: 3,
      lessons: [{}, { quiz: ONE_QUESTION }],
    });
    const admin = await tenant.member('admin');
    const list = () => dataOf(admin.get(`admin/activities/${activity.id}/learners`));
    await learner.complete(0);
    await learner.complete(1);
    await learner.answer(1, WRONG);

    expect(await list()).toMatchObject([
      {
        user_id: volunteer.id,
        status_postulation: inProgress,
        lessons: { done: 1, total: 2 },
        quizzes: [{ answer: { score: 0, attempts: 1 }, is_approved: false, attempts_left: 2 }],
      },
    ]);

    const forOne = await app.statementsOf(list);
    for (let more = 0; more < 4; more += 1) await tenant.seat(await tenant.person(), activity);

    expect(await app.statementsOf(list)).toHaveLength(forOne.length);
  });

  test('resets someone else’s attempts at one quiz, on the record, and never their own', async () => {
    const { tenant, activity, course, application, learner } = await classroomOf(app, {
      max_attempts: 1,
      lessons: [{ quiz: ONE_QUESTION }, { quiz: ONE_QUESTION }],
    });
    const admin = await tenant.member('admin');
    const quiz_id = course.lessons[0].quiz.id;
    const reset = (id: number) =>
      admin.post(`admin/applications/${id}/attempts/reset`, { quiz_id });

    for (const lesson of [0, 1]) {
      await learner.complete(lesson);
      await learner.answer(lesson, WRONG);
    }

    expect(await dataOf(reset(application))).toEqual({ changed: 1 });
    expect((await learner.answer(0, RIGHT)).outcome).toBe('200');
    expect((await learner.answer(1, RIGHT)).outcome).toBe('409 max_attempts_reached');
    expect(await tenant.rows('audit_log')).toContainEqual(
      expect.objectContaining({
        kind: 'attempts.reset',
        subject_id: application,
        details: { quiz_id, scores: [0] },
      }),
    );
    expect((await reset(await tenant.seat(admin, activity))).outcome).toBe('403 own_attempts');
  });

  test('previews a mandatory guide with everything open, and its key', async () => {
    const { tenant, course } = await classroomOf(app, {
      is_mandatory: true,
      lessons: [{}, { quiz: [[false, true]] }],
    });
    const { guide, key } = await dataOf(
      (await tenant.member('admin')).get(`admin/guides/${course.id}/preview`),
    );
    const { resources, quiz } = guide.topics[0].chapters[0].lessons[1];
    const [{ fieldId, options }] = answersTo(quiz, [[2]]);

    expect(resources[0].file_path).toMatch(/\.md$/);
    expect(key).toEqual([{ fieldId, options: [{ id: options[0].id }] }]);
  });
});
