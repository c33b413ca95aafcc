import { hoursReviewed } from '@server/modules/hours';

import { dataOf, day, TODAY, useApp } from '../../support/server';
import { nightShift } from './scene';

const app = useApp();

const reviews = [];
hoursReviewed
  .subscriber(async (_, { verdict, entries }) => void reviews.push(`${verdict} ${entries.length}`))
  .connect();
beforeEach(() => void (reviews.length = 0));

const notesOf = ({ data }) => data.notes.map(({ name, note }) => `${name} ${note}`);

describe('attendance', () => {
  test('20:00 to 00:00 earns 4 hours on its first day, validated by whoever took the roll', async () => {
    const { captain, volunteer, mark } = await nightShift(app);

    expect(await dataOf(mark('attended'))).toEqual({ changed: 1, credited: 1, notes: [] });
    expect(await dataOf(volunteer.get(`user/${volunteer.id}/activityHours`))).toMatchObject([
      { hours: 4, activity_day: day(-1), state: 'validated', validated_to: captain.id },
    ]);
    expect(reviews).toEqual(['validated 1']);
  });

  test('the hours form stops offering a credited activity, until the credit is voided', async () => {
    const { captain, volunteer, activity, mark } = await nightShift(app);
    const offered = () => dataOf(volunteer.get(`user/${volunteer.id}/loggableActivities`));

    await mark('attended');
    expect(await offered()).toEqual([]);

    const [{ id }] = await dataOf(volunteer.get(`user/${volunteer.id}/activityHours`));
    await dataOf(captain.post('admin/hours/void', { ids: [id], reason: 'Se fue antes.' }));
    expect(await offered()).toMatchObject([{ id: activity.id }]);
  });

  test('fixed hours beat the schedule', async () => {
    const { mark, entries } = await nightShift(app, { estimated_hours: 2.5 });
    await mark('attended');

    expect(await entries()).toEqual(['2.5 validated']);
  });

  test.each([
    ['the activity does not automate hours', { automate_hours_calculation: false }, {}],
    ['the tenant has no hours', {}, { flags: [] }],
  ])('it is saved and credits nothing when %s', async (_, plan, settings) => {
    const { mark, answer, entries } = await nightShift(app, plan, settings);

    expect(await dataOf(mark('attended'))).toEqual({ changed: 1, credited: 0, notes: [] });
    await dataOf(answer());
    expect(await entries()).toEqual([]);
  });

  test('a no-show is saved, earns none and cannot log any', async () => {
    const { captain, volunteer, activity, mark, log, answer, entries } = await nightShift(app);
    await mark('no-show');

    expect(await dataOf(captain.get(`admin/activities/${activity.id}/attendance`))).toMatchObject([
      { attendance: 'no-show', validated_hours: 0 },
    ]);
    expect((await log()).outcome).toBe('409 was_no_show');
    expect(await dataOf(volunteer.get(`user/${volunteer.id}/loggableActivities`))).toEqual([]);
    expect((await dataOf(answer())).pending_hours).toBeNull();
    expect(await entries()).toEqual([]);
  });

  test('what a no-show had logged cannot be validated, and what already was is pointed out', async () => {
    const { captain, mark, log } = await nightShift(app);
    const [first, second] = [await dataOf(log()), await dataOf(log())];
    await captain.post('admin/hours/validate', { ids: [first.id] });

    expect(notesOf(await mark('no-show'))).toEqual(['Inés keeps_hours']);
    expect((await captain.post('admin/hours/validate', { ids: [second.id] })).outcome).toBe(
      '409 was_no_show',
    );
  });

  test.each(['no-show', null])(
    'changing attended to %s voids the credit, and attending restores one',
    async (other) => {
      const { mark, entries } = await nightShift(app);

      await mark('attended');
      await mark(other);
      expect(await entries()).toEqual(['4 voided']);

      await mark('attended');
      expect(await entries()).toEqual(['4 voided', '4 validated']);
      expect(reviews).toEqual(['validated 1', 'voided 1', 'validated 1']);
    },
  );

  test('a manager’s own attendance waits for someone else', async () => {
    const { tenant, captain, activity, mark, entries } = await nightShift(app);
    const { data } = await mark('attended', [await tenant.seat(captain, activity)]);

    expect(data).toMatchObject({ credited: 0, notes: [{ note: 'own_attendance' }] });
    expect(await entries()).toEqual(['4 pending']);
  });

  test('the reply says who got no hours, and why', async () => {
    const { tenant, activity, seat, mark, log, entries } = await nightShift(app);
    const busy = await tenant.person('user', { name: 'Bruno' });
    const elsewhere = await tenant.activity();

    await log();
    await tenant.seat(busy, elsewhere);
    await tenant.hours(busy, elsewhere, { hours: 21, activity_day: day(-1) });

    expect(notesOf(await mark('attended', [seat, await tenant.seat(busy, activity)]))).toEqual([
      'Inés already_logged',
      'Bruno day_full',
    ]);
    expect(await entries()).toEqual(['2 pending', '21 pending']);

    const long = await nightShift(app, { activity_to: `${day(2)}T12:00:00-06:00` });
    expect(notesOf(await long.mark('attended'))).toEqual(['Inés no_duration']);
  });

  test('it is refused before the first day, and for anyone without a seat', async () => {
    const { tenant, activity, seat, mark, entries } = await nightShift(app, {
      acceptance: 'review',
      activity_from: `${day(1)}T20:00:00-06:00`,
      activity_to: `${day(1)}T22:00:00-06:00`,
    });
    const applicant = await tenant.application(await tenant.person(), activity);

    expect((await mark('attended')).outcome).toBe('409 not_begun');

    app.clock.set(`${day(1)}T00:00:00-06:00`);
    expect((await mark('attended', [seat, applicant])).outcome).toBe('409 has_no_seat');
    expect(await entries()).toEqual([]);
    expect((await mark('attended')).outcome).toBe('200');
  });

  test('the list holds the accepted alone, and filters by mark', async () => {
    const { tenant, captain, activity, mark } = await nightShift(app, { acceptance: 'review' });
    await tenant.seat(await tenant.person('user', { name: 'Bruno' }), activity);
    await tenant.application(await tenant.person(), activity);
    await mark('attended');

    const names = async (filter?) =>
      (
        await dataOf(
          captain.get(`admin/activities/${activity.id}/attendance`, {
            'filter[attendance]': filter,
          }),
        )
      )
        .map(({ name }) => name)
        .sort();

    expect([await names(), await names('attended'), await names('unmarked')]).toEqual([
      ['Bruno', 'Inés'],
      ['Inés'],
      ['Bruno'],
    ]);
  });
});

describe('hours are credited once', () => {
  test('by attendance followed by the survey', async () => {
    const { mark, answer, entries } = await nightShift(app);
    await mark('attended');

    expect((await dataOf(answer())).pending_hours).toBeNull();
    expect(await entries()).toEqual(['4 validated']);
  });

  test('by the survey followed by attendance, whatever hours the survey claims', async () => {
    const { mark, answer, entries } = await nightShift(app);

    expect((await dataOf(answer({ estimated_hours: 20 }))).pending_hours).toBe(4);
    expect(await entries()).toEqual(['4 pending']);

    expect((await mark('attended')).data.credited).toBe(1);
    expect(await entries()).toEqual(['4 validated']);
  });

  test('when marks and the survey race', async () => {
    const { mark, answer, entries } = await nightShift(app);
    const replies = await Promise.all([mark('attended'), answer(), mark('attended'), answer()]);

    expect(replies.map(({ outcome }) => outcome).sort()).toEqual([
      '200',
      '200',
      '200',
      '409 survey_answered',
    ]);
    expect(await entries()).toEqual(['4 validated']);
  });

  test('so a manual entry is refused with the reason, and a rejected one cannot come back', async () => {
    const { captain, volunteer, mark, log, entries } = await nightShift(app);
    const { id } = await dataOf(log());
    await captain.post('admin/hours/reject', { ids: [id], reason: 'No coincide' });
    await mark('attended');

    const edit = await volunteer.post(`activityHours/${id}`, {
      hours: 1,
      activity_day: TODAY,
      commentary: 'Otra vez',
    });

    expect([(await log()).outcome, edit.outcome]).toEqual([
      '409 hours_credited',
      '409 hours_credited',
    ]);
    expect(await entries()).toEqual(['2 rejected', '4 validated']);
  });

  test('and the database itself refuses a second credit', async () => {
    const { tenant, mark } = await nightShift(app);
    await mark('attended');
    const [credit] = await tenant.rows('hour_entries');

    await expect(
      tenant.transact(({ db }) =>
        db
          .insertInto('hour_entries')
          .values({ ...credit, id: undefined, answers: '[]' })
          .execute(),
      ),
    ).rejects.toThrow('credited_once');
  });

  test('a survey claims nothing for someone who stayed away, and a no-show voids what it did claim', async () => {
    const { tenant, activity, mark, answer, entries } = await nightShift(app);
    const absent = await tenant.member();
    await tenant.seat(absent, activity);

    await dataOf(answer({ participated: false }, absent));
    await answer();
    await mark('no-show');

    expect(await entries()).toEqual(['4 voided']);
  });
});

describe('hours for a group', () => {
  test('everyone gets them validated, but for the manager’s own', async () => {
    const { tenant, captain, activity, seat, enter, entries } = await nightShift(app);

    expect((await enter([seat, await tenant.seat(captain, activity)])).data.changed).toBe(2);
    expect(await entries()).toEqual(['2 pending', '2 validated']);
    expect(reviews).toEqual(['validated 1']);
  });

  test('nobody gets any if someone cannot, and each of those is named', async () => {
    const { tenant, activity, seat, mark, log, enter, entries } = await nightShift(app);
    const seatFor = async (name) =>
      tenant.seat(await tenant.person('user', { name, surname: 'Paz' }), activity);
    const [absent, credited, free] = [
      await seatFor('Bruno'),
      await seatFor('Carla'),
      await seatFor('Dora'),
    ];

    await log();
    await mark('no-show', [absent]);
    await mark('attended', [credited]);

    expect((await enter([seat, absent, credited, free])).body.errors).toEqual({
      [`ids.${seat}`]: ['Inés Muñoz ya tiene horas de esta actividad ese día.'],
      [`ids.${absent}`]: ['Bruno Paz figura como ausente.'],
      [`ids.${credited}`]: ['Carla Paz ya tiene las horas automáticas de esta actividad.'],
    });
    expect(Object.keys((await enter([free], { activity_day: day(1) })).body.errors)).toEqual([
      'activity_day',
    ]);
    expect(await entries()).toEqual(['2 pending', '4 validated']);
  });
});

test('a cancelled activity takes no attendance, hours, validation, survey or results', async () => {
  const { captain, activity, seat, mark, log, enter, answer, cancel } = await nightShift(app);
  const { id } = await dataOf(log());
  await cancel();

  const replies = [
    await mark('attended'),
    await log(),
    await enter([seat]),
    await captain.post('admin/hours/validate', { ids: [id] }),
    await answer(),
    await captain.post(`admin/activities/${activity.id}/results`, { beneficiaries: 3 }),
  ];

  expect(replies.map(({ outcome }) => outcome)).toEqual(Array(6).fill('409 was_cancelled'));
});
