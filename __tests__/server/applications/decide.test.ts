import { dataOf, tally, useApp } from '../../support/server';

const app = useApp();

async function queue(length: number, quota = 0) {
  const tenant = await app.tenant();
  const admin = await tenant.member('admin');
  const activity = await tenant.activity({ quota });
  const ids = [];

  while (ids.length < length) ids.push(await tenant.application(await tenant.person(), activity));

  return {
    tenant,
    admin,
    activity,
    ids,
    decide: (chosen, status) =>
      admin.post('admin/applications/status', { ids: chosen, status_postulation: status }),
    statuses: async () =>
      (await dataOf(admin.get('admin/applications'))).map((row) => row.status_postulation),
  };
}

test('selecting more people than there are seats selects nobody', async () => {
  const { ids, decide, statuses } = await queue(3, 2);

  expect((await decide(ids, 2)).outcome).toBe('409 not_enough_seats');
  expect(await statuses()).toEqual([0, 0, 0]);
});

test('turning someone down frees their seat', async () => {
  const { ids, decide, statuses } = await queue(2, 1);

  await dataOf(decide([ids[0]], 2));
  await dataOf(decide([ids[0]], 3));
  await dataOf(decide([ids[1]], 2));

  expect(await statuses()).toEqual([3, 2]);
});

test('selections made at once never pass the quota', async () => {
  const { ids, decide } = await queue(20, 3);

  expect(tally(await Promise.all(ids.map((id) => decide([id], 2))))).toEqual({
    200: 3,
    '409 not_enough_seats': 17,
  });
});

test('nobody selects themselves', async () => {
  const { tenant, admin, activity, ids, decide, statuses } = await queue(1);
  const own = await tenant.application(admin, activity);

  expect((await decide([...ids, own], 2)).outcome).toBe('403 own_application');
  expect(await statuses()).toEqual([0, 0]);
});

test('only the volunteer withdraws, and a manager cannot undo it', async () => {
  const { tenant, activity, decide } = await queue(0);
  const volunteer = await tenant.member();
  const id = await tenant.application(volunteer, activity);

  expect((await decide([id], 4)).outcome).toBe('422 invalid_input');

  await dataOf(
    volunteer.post('activity/despostulate', { user_id: volunteer.id, activity_id: activity.id }),
  );
  expect((await decide([id], 2)).outcome).toBe('409 application_withdrawn');
});

test('a step back is on record as a correction, and a repeat is not recorded', async () => {
  const { tenant, admin, ids, decide } = await queue(1);
  for (const status of [2, 2, 3]) await dataOf(decide(ids, status));

  expect(
    (await tenant.rows('audit_log')).filter(({ actor_id }) => actor_id === admin.id),
  ).toMatchObject([
    { kind: 'application.decided', subject_id: ids[0], details: { from: 0, to: 2 } },
    { kind: 'application.corrected', subject_id: ids[0], details: { from: 2, to: 3 } },
  ]);
});

test.each([
  ['nunez', ['Núñez']],
  ['JOSÉ nu', ['Núñez']],
  ['jos', ['Núñez', 'Peña']],
  ['%', []],
  ['j_se', []],
  ['reforestacion', ['Núñez', 'Peña']],
])('searching applications for %j finds %j', async (search, surnames) => {
  const { tenant, admin, activity } = await queue(0);
  for (const [name, surname] of [
    ['José', 'Núñez'],
    ['Josefina', 'Peña'],
  ])
    await tenant.application(await tenant.person('user', { name, surname }), activity);

  const rows = await dataOf(admin.get('admin/applications', { 'filter[search]': search }));

  expect(rows.map(({ surname }) => surname)).toEqual(surnames);
});
