import { ApplicationStatus } from '@contract/rules/applications';

import { dataOf, day, tally, TODAY, useApp } from '../../support/server';
import { seatedVolunteer } from './scene';

const app = useApp();

test('1:45, 0:45 and 0:15 total 2:45, and pending, rejected and voided hours stay out', async () => {
  const { volunteer, log, review, history } = await seatedVolunteer(app);
  const ids = [];
  for (const hours of [1.75, 0.75, 0.25, 3, 4, 5]) ids.push((await dataOf(log({ hours }))).id);

  await dataOf(review('validate', ids.slice(0, 4)));
  await dataOf(review('void', [ids[3]]));
  await dataOf(review('reject', [ids[4]]));

  expect((await history()).totals).toEqual({ validated: 2.75, pending: 5, activities: 1 });
  expect(await dataOf(volunteer.get(`user/${volunteer.id}/activities`))).toMatchObject([
    { hoursTotal: 2.75, hoursIndividual: 2, minutesIndividual: 45, hoursPending: 5 },
  ]);
});

test('tomorrow’s hours are refused until it is tomorrow where the tenant is', async () => {
  const { log } = await seatedVolunteer(app);

  app.clock.set(`${TODAY}T23:59:59-06:00`);
  expect((await log({ activity_day: day(1) })).body.errors).toEqual({
    activity_day: ['La fecha no puede ser posterior a hoy.'],
  });

  app.clock.advance(1000);
  expect((await log({ activity_day: day(1) })).outcome).toBe('200');
});

test('the first day of an evening activity is the tenant’s, though it is the next in UTC', async () => {
  const { log } = await seatedVolunteer(app, { activity_from: `${day(-2)}T20:00:00-06:00` });

  expect((await log({ activity_day: day(-2) })).outcome).toBe('200');
  expect((await log({ activity_day: day(-3) })).body.errors).toHaveProperty('activity_day');
});

test.each([
  { hours: 0 },
  { hours: 1.1 },
  { hours: 24.25 },
  { commentary: 'ok ' },
  { commentary: 'x'.repeat(301) },
])('an entry is refused by field (case %#)', async (fields) => {
  const { log } = await seatedVolunteer(app);

  expect(Object.keys((await log(fields)).body.errors)).toEqual(Object.keys(fields));
});

test('a day holds 24 hours across activities, and rejected ones do not use it up', async () => {
  const { tenant, volunteer, log, review } = await seatedVolunteer(app);
  const other = await tenant.activity();
  await tenant.seat(volunteer, other);
  const id = await tenant.hours(volunteer, other, { hours: 20 });

  expect([(await log({ hours: 4.25 })).status, (await log({ hours: 4 })).status]).toEqual([
    422, 200,
  ]);

  await dataOf(review('reject', [id]));
  expect((await log({ hours: 20 })).status).toBe(200);
});

test('entries sent at once cannot pass the daily limit together', async () => {
  const { log } = await seatedVolunteer(app);

  expect(tally(await Promise.all(Array.from({ length: 15 }, () => log({ hours: 10 }))))).toEqual({
    200: 2,
    '422 invalid_input': 13,
  });
});

test('fixed hours come from the activity, whatever is sent or edited', async () => {
  const { log, edit } = await seatedVolunteer(app, { estimated_hours: 2.5 });
  const entry = await dataOf(log({ hours: 9 }));

  expect(entry.hours).toBe(2.5);
  expect((await dataOf(edit(entry.id, { hours: 9 }))).hours).toBe(2.5);
});

test.each([ApplicationStatus.applied, ApplicationStatus.inReview, ApplicationStatus.notSelected])(
  'status %d logs no hours',
  async (status) => {
    const { tenant, volunteer, log } = await seatedVolunteer(app);
    const other = await tenant.activity();
    await tenant.application(volunteer, other, status);

    expect((await log({ activity_id: other.id })).outcome).toBe('403 not_accepted');
  },
);

test('a finished activity still accepts hours', async () => {
  const { admin, activity, log } = await seatedVolunteer(app);
  await dataOf(admin.patch(`admin/activities/${activity.id}`, { status: 3 }));

  expect((await log()).outcome).toBe('200');
});

test.each([
  ['America/Mexico_City', '-06:00'],
  ['America/Argentina/Buenos_Aires', '-03:00'],
])('in %s an activity is offered for hours from its first day', async (zone, offset) => {
  const { tenant, volunteer, activity } = await seatedVolunteer(
    app,
    { activity_from: `${TODAY}T23:59:00${offset}` },
    { time_zone: zone },
  );
  await tenant.seat(
    volunteer,
    await tenant.activity({ activity_from: `${day(1)}T00:00:00${offset}` }),
  );

  expect(await dataOf(volunteer.get(`user/${volunteer.id}/loggableActivities`))).toMatchObject([
    { id: activity.id },
  ]);
});

test('an entry keeps the area that the person had that day', async () => {
  const { tenant, admin, log } = await seatedVolunteer(app);
  await dataOf(log());
  await tenant.transact(({ db }) => db.updateTable('people').set({ area: 'Ventas' }).execute());

  expect(await dataOf(admin.get('admin/hours'))).toMatchObject([{ area: 'Finanzas' }]);
});

describe('a submission with an Idempotency-Key', () => {
  test('is stored once and answered alike, whether retried later or at the same time', async () => {
    const { log, history } = await seatedVolunteer(app);

    const replies = [
      ...(await Promise.all(Array.from({ length: 8 }, () => log({}, 'clave')))),
      await log({}, 'clave'),
    ];

    expect(tally(replies)).toEqual({ 200: 9 });
    expect((await history()).data).toEqual([replies[0].data]);
    expect(new Set(replies.map(({ body }) => JSON.stringify(body))).size).toBe(1);
  });

  test('can be corrected after a refusal, but not swapped for another after a success', async () => {
    const { log } = await seatedVolunteer(app);

    expect((await log({ activity_day: day(1) }, 'clave')).status).toBe(422);
    expect((await log({}, 'clave')).status).toBe(200);
    expect((await log({ hours: 2 }, 'clave')).outcome).toBe('409 already_sent');
  });
});

test('an edit does not count against itself, and leaves paid time alone', async () => {
  const { log, edit } = await seatedVolunteer(app);
  const { id } = await dataOf(log({ hours: 20, paid_time: true }));

  expect(await dataOf(edit(id, { hours: 22 }))).toMatchObject({ hours: 22, paid_time: true });
});

test('only its owner edits or deletes an entry', async () => {
  const { volunteer, admin, log, history } = await seatedVolunteer(app);
  const { id } = await dataOf(log());

  expect(
    (
      await admin.post(`activityHours/${id}`, {
        hours: 2,
        activity_day: TODAY,
        commentary: 'Ajena',
      })
    ).outcome,
  ).toBe('403 not_you');
  expect((await admin.delete(`activityHours/${id}`)).outcome).toBe('403 not_you');

  await dataOf(volunteer.delete(`activityHours/${id}`));
  expect((await history()).data).toEqual([]);
});
