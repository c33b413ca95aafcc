import { ActivityStatus } from '@contract/rules/activities';
import { ApplicationStatus } from '@contract/rules/applications';

import { dataOf, DAY, day, login, useApp, whoIs } from '../../support/server';
import { apply } from '../../support/server/participation';

const app = useApp();

async function newScene() {
  const tenant = await app.tenant();
  const admin = await tenant.member('admin');
  const act = (action) => (person, fields?) =>
    admin.post(`admin/people/${person.id}/${action}`, fields);
  const employee = await tenant.member('user', { employee_number: '004512' });

  return {
    tenant,
    admin,
    employee,
    addRelative: () => tenant.member('user', { kind: 'family', employee_id: employee.id }),
    deactivate: act('deactivate'),
    reactivate: act('reactivate'),
    handOver: (person, what, successor) =>
      act('hand-over')(person, { what, successor_id: successor.id }),
    show: ({ id }) => dataOf(admin.get(`admin/people/${id}`)),
    canSignIn: async (person) => (await login(tenant.visitor(), person)).status === 200,
  };
}

test('a deactivated person is signed out at once, and reactivating revives no session', async () => {
  const { employee, deactivate, reactivate, canSignIn } = await newScene();

  expect(await dataOf(deactivate(employee))).toMatchObject({ state: 'inactive' });
  expect([await whoIs(employee), await canSignIn(employee)]).toEqual([undefined, false]);

  expect(await dataOf(reactivate(employee))).toMatchObject({ state: 'active' });
  expect([await whoIs(employee), await canSignIn(employee)]).toEqual([undefined, true]);
});

test('a deactivation holds when the tenant moves to a time zone where it is still yesterday', async () => {
  const { admin, employee, deactivate, canSignIn } = await newScene();
  app.clock.set(`${day(1)}T00:30:00-06:00`);

  await dataOf(deactivate(employee));
  await dataOf(admin.patch('admin/tenant', { time_zone: 'America/Tijuana' }));

  expect(await canSignIn(employee)).toBe(false);
});

test('nor does that move put a leaver back in the catalogue’s search', async () => {
  const tenant = await app.tenant({ flags: ['catalogTalents'] });
  const admin = await tenant.member('admin');
  const leaver = await tenant.person('user', { name: 'Inés', is_listed: true });
  const search = () => dataOf(admin.get(`entity/${tenant.id}/talents`, { 'filter[name]': 'ines' }));
  app.clock.set(`${day(1)}T00:30:00-06:00`);
  expect(await search()).toHaveLength(1);

  await dataOf(admin.post(`admin/people/${leaver.id}/deactivate`));
  await dataOf(admin.patch('admin/tenant', { time_zone: 'America/Tijuana' }));

  expect(await search()).toEqual([]);
});

test('their future seats and their relatives’ are freed, and what is over stays with its hours', async () => {
  const { tenant, admin, employee, addRelative, deactivate } = await newScene();
  const [relative, colleague] = [await addRelative(), await tenant.person()];

  const past = await tenant.activity({ deadline: day(0), activity_to: `${day(1)}T14:00:00-06:00` });
  const future = await tenant.activity({ quota: 2 });
  const reviewed = await tenant.activity({ acceptance: 'review' });

  const attended = await tenant.seat(employee, past);
  const upcoming = [
    await tenant.seat(employee, future),
    await tenant.seat(relative, future),
    await tenant.application(employee, reviewed),
  ];
  const colleagues = await tenant.application(colleague, reviewed, ApplicationStatus.selected);
  await tenant.hours(employee, past, { hours: 3, validatedBy: admin });

  const historyOf = async () => (await admin.get(`user/${employee.id}/activityHours`)).body;
  const history = await historyOf();

  app.clock.advance(2 * DAY);
  await dataOf(deactivate(employee));

  const statuses = Object.fromEntries(
    (await tenant.rows('applications')).map(({ id, status }) => [id, status]),
  );
  expect([attended, colleagues, ...upcoming].map((id) => statuses[id])).toEqual([2, 2, 4, 4, 4]);

  await tenant.seat(colleague, future);
  await tenant.seat(await tenant.person(), future);

  expect(history.data).toMatchObject([{ hours: 3 }]);
  expect(await historyOf()).toEqual(history);
});

test('relatives are suspended with their employee, and come back only with them', async () => {
  const { employee, addRelative, deactivate, reactivate, show, canSignIn } = await newScene();
  const relative = await addRelative();

  await deactivate(employee);

  expect(await show(relative)).toMatchObject({ state: 'inactive', is_suspended: true });
  expect([await whoIs(relative), await canSignIn(relative)]).toEqual([undefined, false]);
  expect((await reactivate(relative)).outcome).toBe('409 employee_inactive');

  await reactivate(employee);

  expect(await show(relative)).toMatchObject({ state: 'active', is_suspended: false });
  expect(await canSignIn(relative)).toBe(true);
});

test('a relative deactivated in their own right, before or during a suspension, stays out, on the record', async () => {
  const { tenant, employee, addRelative, deactivate, reactivate, canSignIn } = await newScene();
  const [before, during] = [await addRelative(), await addRelative()];

  for (const person of [before, employee, during]) await dataOf(deactivate(person));
  await dataOf(reactivate(employee));

  expect([await canSignIn(before), await canSignIn(during)]).toEqual([false, false]);
  expect(await tenant.rows('audit_log')).toContainEqual(
    expect.objectContaining({ kind: 'person.deactivated', subject_id: during.id }),
  );
});

test('no seat, child or relative that comes at the same instant outlives it', async () => {
  const { tenant, admin, deactivate } = await newScene();
  const activity = await tenant.activity({ acceptance: 'automatic' });
  const person = { name: 'Luna', surname: 'Paz' };

  for (const number of ['7001', '7002', '7003', '7004']) {
    const leaver = await tenant.member('user', { employee_number: number });

    await Promise.all([
      apply(leaver, activity),
      leaver.post('family/children', { ...person, birthday: '2017-05-01' }),
      admin.post('admin/people', { ...person, relative_of: number }),
      dataOf(deactivate(leaver)),
    ]);
  }

  const relatives = (await tenant.rows('people')).filter(({ employee_id }) => employee_id);

  expect(relatives.filter(({ last_active_day }) => last_active_day === null)).toEqual([]);
  expect((await tenant.rows('bookings')).filter(({ state }) => state === 'seated')).toEqual([]);
});

test('an application whose request began before it is refused', async () => {
  const { tenant, employee, deactivate } = await newScene();
  const activity = await tenant.activity();

  await dataOf(deactivate(employee));

  await expect(tenant.application(employee, activity)).rejects.toMatchObject({ status: 422 });
});

test('a suspended relative can be edited with the number that they already have', async () => {
  const { admin, employee, addRelative, deactivate } = await newScene();
  const { id } = await addRelative();
  await deactivate(employee);

  expect(
    await dataOf(admin.patch(`admin/people/${id}`, { name: 'Irene', relative_of: '004512' })),
  ).toMatchObject({ name: 'Irene', relative_of: '004512' });
});

test('the admin is shown the unfinished activities, and hands them to someone who can run them', async () => {
  const { tenant, employee, deactivate, handOver, show } = await newScene();
  const [leaver, successor] = [await tenant.person('captain'), await tenant.member('captain')];

  const open = await tenant.activity({ title: 'Abierta' }, leaver);
  await tenant.activity({ title: 'Borrador', status: ActivityStatus.draft }, leaver);
  const finished = await tenant.activity(
    { title: 'Terminada', status: ActivityStatus.finished },
    leaver,
  );

  const { activities } = await dataOf(deactivate(leaver));
  expect(activities.map(({ title }) => title)).toEqual(['Abierta', 'Borrador']);

  expect((await handOver(leaver, 'activities', employee)).outcome).toBe('409 person_lacks_role');
  expect((await handOver(leaver, 'activities', leaver)).outcome).toBe('409 person_inactive');
  expect(await dataOf(handOver(leaver, 'activities', successor))).toEqual({ changed: 2 });

  expect([(await show(leaver)).activities, (await show(successor)).activities]).toEqual([
    [],
    activities,
  ]);
  expect((await successor.get(`admin/activities/${open.id}`)).outcome).toBe('200');
  expect((await successor.get(`admin/activities/${finished.id}`)).outcome).toBe('403 not_managed');
});

test('the admin is shown the dependents, and hands them to an articulator, who is never their own', async () => {
  const { tenant, admin, employee, deactivate, handOver, show } = await newScene();
  const [leaver, successor] = [
    await tenant.person('user-articulator'),
    await tenant.person('user-articulator'),
  ];
  await dataOf(
    admin.post('admin/people/articulator', {
      ids: [employee.id, successor.id],
      articulator_id: leaver.id,
    }),
  );

  expect(await dataOf(deactivate(leaver))).toMatchObject({ dependents: 2 });
  expect((await handOver(leaver, 'dependents', employee)).outcome).toBe('409 person_lacks_role');

  await dataOf(handOver(leaver, 'dependents', successor));

  expect(await show(leaver)).toMatchObject({ dependents: 0 });
  expect(await show(successor)).toMatchObject({ dependents: 1, articulator: null });
  expect(await show(employee)).toMatchObject({ articulator: { id: successor.id } });
});
