import { dataOf, DAY, day, faultyFields, TODAY, useApp } from '../../support/server';
import { learning } from '../../support/server/classroom';
import { makeGuide } from '../../support/server/guides';

const app = useApp();

const SECRET = 'Solo para el plan';

async function scene(flags = []) {
  const tenant = await app.tenant({ flags: ['premium', 'has_hours', ...flags] });
  const activity = await tenant.activity({
    is_premium: true,
    acceptance: 'automatic',
    description: `<p>${SECRET}</p>`,
    recordings: [{ name: SECRET, date: TODAY, url: 'https://example.test/charla' }],
  });

  return {
    tenant,
    activity,
    admin: await tenant.member('admin'),
    volunteer: await tenant.member(),
  };
}

const applyTo = (activity, person) =>
  person.post('activity/postulate', {
    user_id: person.id,
    activity_id: activity.id,
    policy_accept: true,
  });

const whoIs = async (person) => (await dataOf(person.get('session')))[0];

const statesOf = async (person) =>
  (await dataOf(person.get('plan'))).plans.map(({ state }) => state);

const noticesOf = async (tenant, person) =>
  (await tenant.rows('notifications'))
    .filter(({ person_id, kind }) => person_id === person.id && kind.startsWith('plan'))
    .map(({ kind }) => kind);

/** Everything that someone can read of an activity, as one text. */
async function readAll(client, { id }) {
  const paths = [
    'activity',
    'activity/allwithuser',
    `activity/${id}`,
    `activity/showwithuser/${id}`,
    `activity/${id}/recordings`,
    'discover',
    `user/${client.id}/activities`,
    `user/${client.id}/projects`,
  ];

  return JSON.stringify(
    await Promise.all(paths.map(async (path) => (await client.get(path)).body)),
  );
}

test('without the plan, no call returns exclusive content or takes an application', async () => {
  const { tenant, activity, admin, volunteer } = await scene(['without_login', 'add_volunteers']);
  const articulator = await tenant.member('user-articulator');
  const dependent = await tenant.person('user', { name: 'Itzel', articulator_id: articulator.id });
  await articulator.post('plan/subscribe');

  // A holder reads it first, so that the list has it in memory.
  expect(await readAll(articulator, activity)).toContain(SECRET);

  for (const client of [volunteer, tenant.visitor()]) {
    expect(await readAll(client, activity)).toContain(activity.title);
    expect(await readAll(client, activity)).not.toContain(SECRET);
  }

  expect((await applyTo(activity, volunteer)).outcome).toBe('403 premium_required');

  const byArticulator = await articulator.post('activity/postulate-dependent', {
    user_id: articulator.id,
    activity_id: activity.id,
    dependent_users: [dependent.id],
  });
  const byHand = await admin.post(`admin/activities/${activity.id}/people`, {
    people: [dependent.id],
  });

  expect([byArticulator.outcome, byHand.outcome]).toEqual([
    '403 person_needs_plan',
    '403 person_needs_plan',
  ]);
  expect(byHand.body.message).toContain('Itzel');
  expect(await tenant.rows('applications')).toEqual([]);
});

test('a manager without the plan still reads and edits the whole activity', async () => {
  const { activity, admin } = await scene();

  const saved = await dataOf(admin.patch(`admin/activities/${activity.id}`, { quota: 5 }));
  const [listed] = await dataOf(admin.get('admin/activities'));

  for (const each of [saved, listed])
    expect(each).toMatchObject({ is_premium: true, description: `<p>${SECRET}</p>` });
});

test('a holder reads as user-read-only, and applies as to any activity', async () => {
  const { activity, volunteer } = await scene();

  const { plans } = await dataOf(volunteer.post('plan/subscribe'));

  expect(plans).toMatchObject([{ state: 'active', starts_on: TODAY, ends_on: '2027-03-17' }]);
  expect(await whoIs(volunteer)).toMatchObject({
    role_name: 'user-read-only',
    holds_premium: true,
  });
  expect((await applyTo(activity, volunteer)).outcome).toBe('200');
  expect((await volunteer.post('plan/subscribe')).outcome).toBe('409 plan_already_held');
});

test.each(['user-articulator', 'captain', 'initiative-manager', 'admin'])(
  'subscribing leaves the role %s as it is',
  async (role) => {
    const { tenant } = await scene();
    const person = await tenant.member(role);
    const backOffice = async () => (await person.get('admin/activities')).outcome;
    const before = await backOffice();

    await person.post('plan/subscribe');

    expect(await whoIs(person)).toMatchObject({ role_name: role, holds_premium: true });
    expect(await backOffice()).toBe(before);
  },
);

test('a plan holds through its last day, and the job then ends it and says so once', async () => {
  const { tenant, admin, volunteer } = await scene();
  await admin.post('admin/plans', { people: [volunteer.id], ends_on: day(1) });

  app.clock.advance(DAY);
  await app.jobs.runRoutines([tenant.id]);
  expect((await whoIs(volunteer)).holds_premium).toBe(true);

  app.clock.advance(DAY);
  expect((await whoIs(volunteer)).holds_premium).toBe(false);
  expect(await statesOf(volunteer)).toEqual(['ended']);

  await app.jobs.runRoutines([tenant.id]);
  await volunteer.post('plan/subscribe');

  expect(await statesOf(volunteer)).toEqual(['active', 'ended']);
  expect(await noticesOf(tenant, volunteer)).toEqual(['planStarted', 'planEnded', 'planStarted']);
});

test('when a plan ends its content closes, and the seat, hours and certificate stay', async () => {
  const { tenant, activity, admin, volunteer } = await scene();
  const course = await makeGuide(tenant, { activity, lessons: [{ resources: ['pdf'] }] });
  const learner = learning(volunteer, activity, course);

  await volunteer.post('plan/subscribe');
  await applyTo(activity, volunteer);
  await tenant.hours(volunteer, activity, { validatedBy: admin, hours: 2 });
  const [{ resources }] = await learner.lessons();
  await learner.complete(0);

  await volunteer.post('plan/cancel');

  expect(await readAll(volunteer, activity)).not.toContain(SECRET);
  expect((await volunteer.get(`activity/${activity.id}/guide`)).outcome).toBe(
    '403 premium_required',
  );
  expect((await volunteer.send({ url: resources[0].file_path })).status).toBe(403);

  expect(await dataOf(volunteer.get(`user/${volunteer.id}/activities`))).toMatchObject([
    { activity_user_status: 7, hoursTotal: 2 },
  ]);
  expect((await volunteer.get(`downloadCertificate/${volunteer.id}/${activity.id}`)).status).toBe(
    200,
  );
});

test('a change of the offer leaves an absent description alone', async () => {
  const { admin } = await scene();
  const terms = { needs_approval: false, months: 6 };
  await dataOf(admin.patch('admin/plans/offer', { ...terms, description: 'Talleres' }));

  expect(await dataOf(admin.patch('admin/plans/offer', terms))).toMatchObject({
    description: 'Talleres',
  });
});

test('where admins approve it, asking gives nothing until they do', async () => {
  const { tenant, admin, volunteer } = await scene();
  const other = await tenant.member();
  await admin.patch('admin/plans/offer', { needs_approval: true, months: 1 });

  const idOf = async (person) => (await dataOf(person.post('plan/subscribe'))).plans[0].id;
  const [approved, declined] = [await idOf(volunteer), await idOf(other)];

  expect((await whoIs(volunteer)).holds_premium).toBe(false);
  expect((await volunteer.post('plan/subscribe')).outcome).toBe('409 plan_already_asked');

  await admin.post('admin/plans/decline', { ids: [declined], reason: 'Cupo agotado' });
  expect(await dataOf(admin.post('admin/plans/approve', { ids: [approved, declined] }))).toEqual({
    changed: 1,
  });

  expect((await dataOf(volunteer.get('plan'))).plans).toMatchObject([
    { state: 'active', ends_on: '2026-04-17' },
  ]);
  expect((await dataOf(other.get('plan'))).plans).toMatchObject([
    { state: 'declined', reason: 'Cupo agotado' },
  ]);
  expect(await noticesOf(tenant, other)).toEqual(['planDeclined']);
});

test('a grant moves the last day of a running plan, within a stated range, and an admin can end it', async () => {
  const { admin, volunteer } = await scene();
  const grant = (ends_on) => admin.post('admin/plans', { people: [volunteer.id], ends_on });
  await volunteer.post('plan/subscribe');

  for (const endsOn of [day(-1), '2031-03-18'])
    expect(faultyFields(await grant(endsOn))).toEqual(['ends_on']);

  await grant(day(3));
  const plans = await dataOf(admin.get('admin/plans'));
  expect(plans).toMatchObject([{ ends_on: day(3), person: { id: volunteer.id } }]);

  await admin.post('admin/plans/end', { ids: [plans[0].id] });
  expect(await statesOf(volunteer)).toEqual(['cancelled']);
});

test('subscribing several times at once leaves one plan', async () => {
  const { volunteer } = await scene();

  await Promise.all([1, 2, 3, 4].map(() => volunteer.post('plan/subscribe')));

  expect(await statesOf(volunteer)).toEqual(['active']);
});

test('without the flag nothing is locked, and no activity can be made exclusive', async () => {
  const { tenant, activity, admin, volunteer } = await scene();
  await admin.patch('admin/tenant', { flags: [] });

  expect((await applyTo(activity, volunteer)).outcome).toBe('200');
  expect(await readAll(volunteer, activity)).toContain(SECRET);

  const { id } = await tenant.activity();
  expect(faultyFields(await admin.patch(`admin/activities/${id}`, { is_premium: true }))).toEqual([
    'is_premium',
  ]);
});
