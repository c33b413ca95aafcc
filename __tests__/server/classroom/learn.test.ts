import { ApplicationStatus } from '@contract/rules/applications';

import { dataOf, day, faultyFields, tally, useApp } from '../../support/server';
import { answersTo, learning } from '../../support/server/classroom';
import { makeGuide, quizOf } from '../../support/server/guides';
import { classroomOf, ONE_QUESTION, RIGHT, WRONG } from './scene';

const app = useApp();

const { selected, inProgress, completed, certified } = ApplicationStatus;

describe('the guide', () => {
  test('is for those with a seat, and an activity without one has none', async () => {
    const { tenant, activity, course, volunteer } = await classroomOf(
      app,
      {},
      { fields: { acceptance: 'review' } },
    );
    const applicant = await tenant.member();
    await tenant.application(applicant, activity);

    expect((await applicant.get(`activity/${activity.id}/guide`)).outcome).toBe(
      '403 classroom_needs_seat',
    );
    expect((await learning(applicant, activity, course).complete(0)).outcome).toBe(
      '403 classroom_needs_seat',
    );
    expect((await volunteer.get(`activity/${(await tenant.activity()).id}/guide`)).outcome).toBe(
      '404 not_found',
    );
  });

  test('takes as many statements for many lessons as for one', async () => {
    const countFor = async (length: number) => {
      const { learner } = await classroomOf(app, {
        lessons: Array(length).fill({ quiz: ONE_QUESTION }),
      });
      await learner.complete(0);

      return (await app.statementsOf(learner.guide)).length;
    };

    expect(await countFor(8)).toBe(await countFor(1));
  });

  test('gives nothing of a locked lesson but its title, and no questions before their lesson', async () => {
    const { learner } = await classroomOf(app, {
      is_mandatory: true,
      lessons: [
        { quiz: ONE_QUESTION },
        {
          description: 'Reservado',
          resources: ['video', 'youtube', 'googleDoc'],
          quiz: ONE_QUESTION,
        },
      ],
    });

    const [first, locked] = await learner.lessons();

    expect(first.resources[0].file_path).toMatch(/\.md$/);
    expect(locked.title).toBe('Lección 2');
    expect(JSON.stringify(locked)).not.toMatch(/Reservado|\/api\/|https:|Charla/);
    expect([first.quiz.quiz_fields, locked.quiz.quiz_fields]).toEqual([[], []]);
  });

  test('a direct call completes no locked lesson, sends no locked quiz and earns nothing', async () => {
    const { learner } = await classroomOf(app, {
      is_mandatory: true,
      lessons: [{ quiz: ONE_QUESTION }, {}],
    });

    expect((await learner.complete(1)).outcome).toBe('403 lesson_locked');
    expect((await learner.send(0, [])).outcome).toBe('403 quiz_locked');

    await learner.complete(0);
    await learner.answer(0, WRONG);

    expect((await learner.complete(1)).outcome).toBe('403 lesson_locked');
    expect(await learner.check()).toEqual({ status: inProgress });

    await learner.answer(0, RIGHT);

    expect((await dataOf(learner.complete(1))).guide.status).toBe(certified);
  });

  test('one resource completes its whole lesson, and a second time changes nothing', async () => {
    const { learner } = await classroomOf(app, { lessons: [{ resources: ['video', 'pdf'] }, {}] });
    const { completed_at } = await dataOf(learner.complete(0));

    app.clock.advance(60_000);

    expect((await dataOf(learner.complete(0))).completed_at).toBe(completed_at);
    expect(
      (await learner.lessons()).map(({ resources }) => resources.map((each) => each.completed_at)),
    ).toEqual([[completed_at, completed_at], [null]]);
  });

  test('is taken anew in each activity that shares it, and no other guide’s resource counts', async () => {
    const { tenant, activity, course, volunteer, learner } = await classroomOf(app, {});
    const second = await tenant.activity();
    await dataOf(
      (await tenant.member('admin')).post(`admin/activities/${second.id}/guide`, {
        guide_id: course.id,
      }),
    );
    await tenant.seat(volunteer, second);
    await learner.complete(0);

    const stranger = { ...(await makeGuide(tenant)), id: course.id };

    expect(await learning(volunteer, second, course).status()).toBe(selected);
    expect((await learning(volunteer, activity, stranger).complete(0)).outcome).toBe(
      '404 not_found',
    );
  });
});

describe('a quiz', () => {
  test('looks the same whichever options are right, and in whichever order they were written', async () => {
    const { tenant, course, learner } = await classroomOf(app, {
      lessons: [{ quiz: [[true, false, false, false]] }],
    });
    const admin = await tenant.member('admin');
    await learner.complete(0);
    const before = await learner.guide();

    const [{ id, quiz }] = course.lessons;
    const [question] = quiz.questions;
    const options = question.options
      .toReversed()
      .map(({ answer }, position) => ({ answer, is_right: position === 0 }));
    await dataOf(
      admin.post(`admin/guides/${course.id}/lessons/${id}/quiz`, {
        name: quiz.name,
        questions: [{ id: question.id, name: question.name, allows_several: false, options }],
      }),
    );

    expect(await learner.guide()).toEqual(before);

    const result = await dataOf(learner.answer(0, [[4]]));

    expect(result).toEqual({ score: 100, attempts: 1, guide: await learner.guide() });
    expect(JSON.stringify(result)).not.toMatch(/right|position/);
  });

  test.each([
    [75, certified],
    [76, inProgress],
  ])('three of four, with a pass mark of %i, gives status %i', async (mark, status) => {
    const { learner } = await classroomOf(
      app,
      { lessons: [{ quiz: Array(4).fill([true, true, false]) }] },
      { settings: { min_approved_score: mark } },
    );
    await learner.complete(0);

    expect(await dataOf(learner.answer(0, [[1, 2], [1, 2], [1, 2], [1]]))).toMatchObject({
      score: 75,
      guide: { status },
    });
  });

  test('keeps the best score, and counts attempts for itself alone', async () => {
    const { learner } = await classroomOf(app, {
      max_attempts: 2,
      lessons: [{ quiz: ONE_QUESTION }, { quiz: ONE_QUESTION }],
    });
    await learner.complete(0);
    await learner.complete(1);
    await learner.answer(0, RIGHT);

    expect(await dataOf(learner.answer(0, WRONG))).toMatchObject({ score: 0, attempts: 2 });
    expect((await learner.answer(0, RIGHT)).outcome).toBe('409 max_attempts_reached');
    expect((await learner.lessons())[0].quiz.answer).toMatchObject({ score: 100, attempts: 2 });
    expect((await learner.answer(1, RIGHT)).outcome).toBe('200');
  });

  test('submissions at once on the last attempt use one', async () => {
    const { tenant, learner } = await classroomOf(app, {
      max_attempts: 2,
      lessons: [{ quiz: ONE_QUESTION }],
    });
    await learner.complete(0);
    await learner.answer(0, WRONG);

    const answers = answersTo((await learner.lessons())[0].quiz, WRONG);
    const replies = await Promise.all(Array.from({ length: 6 }, () => learner.send(0, answers)));

    expect(tally(replies)).toEqual({ 200: 1, '409 max_attempts_reached': 5 });
    expect(await tenant.rows('quiz_attempts')).toHaveLength(2);
  });

  test('refuses what is not one answer to each of its own questions, and uses no attempt', async () => {
    const { tenant, learner } = await classroomOf(app, {
      lessons: [{ quiz: [...ONE_QUESTION, ...ONE_QUESTION] }, { quiz: ONE_QUESTION }],
    });
    await learner.complete(0);
    await learner.complete(1);

    const [{ quiz }, other] = await learner.lessons();
    const [first, second] = answersTo(quiz, [[1], [1]]);
    const [foreign] = answersTo(other.quiz, RIGHT);
    const faultsOf = async (...answers) => faultyFields(await learner.send(0, answers));

    expect(await faultsOf(first, { ...second, options: foreign.options })).toEqual([
      'answers[1].options',
    ]);
    expect(await faultsOf(first, { ...second, options: first.options })).toEqual([
      'answers[1].options',
    ]);
    expect(await faultsOf(...answersTo(quiz, [[1, 2], [1]]))).toEqual(['answers[0].options']);
    expect(await faultsOf(first, second, foreign)).toEqual(['answers[2].fieldId']);
    expect(await faultsOf(first, first)).toEqual(['answers', 'answers[1].fieldId']);
    expect(await faultsOf(first, { ...second, options: [] })).toEqual(['answers']);
    expect(await tenant.rows('quiz_attempts')).toEqual([]);
  });
});

describe('the status', () => {
  test.each([
    [{}, certified],
    [{ has_certificate: false }, completed],
    [{ is_automatic: false }, inProgress],
  ])('goes from selected to in progress, and at the end of %j to %i', async (plan, last) => {
    const { tenant, learner } = await classroomOf(app, { ...plan, lessons: [{}, {}] });
    const statuses = [await learner.status()];

    for (const lesson of [0, 1])
      statuses.push((await dataOf(learner.complete(lesson))).guide.status);

    expect(statuses).toEqual([selected, inProgress, last]);
    expect(await tenant.rows('applications')).toMatchObject([{ status: last }]);
  });

  test('an empty guide certifies nobody, and an empty lesson is not shown and blocks nothing', async () => {
    const hollow = { resources: [], quiz: ONE_QUESTION };
    const empty = await classroomOf(app, { lessons: [hollow] });
    const { learner } = await classroomOf(app, { is_mandatory: true, lessons: [hollow, {}] });

    expect(await empty.learner.check()).toEqual({ status: selected });
    expect((await empty.learner.guide()).topics).toEqual([]);
    expect((await dataOf(learner.complete(1))).guide.status).toBe(certified);
  });

  test('finishing ahead of the activity asks for no survey, and the seat can still be given up', async () => {
    const fields = { activity_from: `${day(13)}T09:00:00-06:00` };
    const { activity, volunteer, learner } = await classroomOf(app, {}, { fields });
    const ids = { user_id: volunteer.id, activity_id: activity.id };
    await learner.complete(0);

    expect(await dataOf(volunteer.get(`user/${volunteer.id}/activities`))).toMatchObject([
      { status_postulation: certified, next_step: 'attend' },
    ]);
    expect((await volunteer.post('activity/despostulate', ids)).outcome).toBe('200');
  });

  test('a cancelled activity certifies nobody', async () => {
    const { tenant, activity, learner } = await classroomOf(app, {});
    await dataOf(
      (await tenant.member('admin')).post(`admin/activities/${activity.id}/cancel`, {
        message: 'Por lluvia.',
      }),
    );
    await dataOf(learner.complete(0));

    expect(await learner.check()).toEqual({ status: selected });
  });

  test('editing keeps progress, the check notices what is no longer asked, and a certificate stays', async () => {
    const { tenant, course, learner } = await classroomOf(app, { lessons: [{}, {}] });
    const admin = await tenant.member('admin');
    const guide = `admin/guides/${course.id}`;
    const { completed_at } = await dataOf(learner.complete(0));

    await dataOf(admin.delete(`${guide}/outline/lessons/${course.lessons[1].id}`));

    expect(await learner.check()).toEqual({ status: certified });

    const lesson = `${guide}/lessons/${course.lessons[0].id}`;
    await dataOf(admin.post(`${lesson}/texts`, { title: 'Anexo', markdown: 'Más.' }));
    await dataOf(admin.post(`${lesson}/quiz`, quizOf(ONE_QUESTION)));

    expect(await learner.check()).toEqual({ status: certified });
    expect((await learner.lessons())[0].resources.map((each) => each.completed_at)).toEqual([
      completed_at,
      null,
    ]);
  });
});
