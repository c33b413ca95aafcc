import { ACTIVITY_STATUSES, ActivityStatus } from '@contract/rules/activities';

import { dataOf, useApp } from '../../support/server';

const app = useApp();

const titlesOf = async (call) => (await dataOf(call)).map(({ title }) => title);

async function tenantWith(titles: string[]) {
  const tenant = await app.tenant();
  for (const title of titles) await tenant.activity({ title });

  return { tenant, volunteer: await tenant.member() };
}

test('the list shows open and running activities, and never drafts or archived ones', async () => {
  const { tenant, volunteer } = await tenantWith([]);
  for (const status of ACTIVITY_STATUSES) await tenant.activity({ status });

  expect(await dataOf(volunteer.get('activity/allwithuser'))).toMatchObject([
    { status_alias: 'Abierta' },
    { status_alias: 'En curso' },
  ]);
  expect(await dataOf(volunteer.with({ lang: 'en' }).get('activity'))).toMatchObject([
    { status_alias: 'Open' },
    { status: 2 },
  ]);
  expect(await dataOf(volunteer.get('activity', { 'filter[status]': 3 }))).toMatchObject([
    { status: 3 },
  ]);
  expect((await volunteer.get('activity', { 'filter[status]': '1,0' })).outcome).toBe(
    '422 invalid_input',
  );
});

test('an archived activity exists only for those who manage it or applied to it', async () => {
  const { tenant, volunteer } = await tenantWith([]);
  const [captain, applicant] = [await tenant.member('captain'), await tenant.member()];
  const activity = await tenant.activity({}, captain);
  await tenant.application(applicant, activity);
  await dataOf(
    captain.patch(`admin/activities/${activity.id}`, { status: ActivityStatus.archived }),
  );

  const statusFor = async (client) => (await client.get(`activity/${activity.id}`)).status;

  expect(
    await Promise.all(
      [captain, applicant, volunteer, await tenant.member('captain')].map(statusFor),
    ),
  ).toEqual([200, 200, 404, 404]);
});

test('visitors browse where the tenant lets them, but cannot ask as somebody', async () => {
  const tenant = await app.tenant({ flags: ['without_login'] });
  const person = await tenant.person();
  await tenant.seat(person, await tenant.activity());

  expect(await dataOf(tenant.visitor().get('activity/allwithuser'))).toMatchObject([
    { occupied_quota: 1, activity_user_status: null },
  ]);
  expect((await tenant.visitor().get('activity/allwithuser', { userId: person.id })).status).toBe(
    401,
  );
});

test('each person sees their own standing and nobody else’s', async () => {
  const { tenant, volunteer } = await tenantWith([]);
  const applicationId = await tenant.seat(volunteer, await tenant.activity());

  expect(await dataOf(volunteer.get('activity/allwithuser'))).toMatchObject([
    { activity_user_id: applicationId, activity_user_status: 2 },
  ]);
  expect(await dataOf((await tenant.member()).get('activity/allwithuser'))).toMatchObject([
    { activity_user_id: null, activity_user_status: null },
  ]);
});

test('pages of 12 show each activity once, even when all start together', async () => {
  const titles = Array.from({ length: 25 }, (_, index) => `Jornada ${index}`);
  const { volunteer } = await tenantWith(titles);

  const pages = await Promise.all(
    [1, 2, 3, 4].map((page) => volunteer.get('activity', { 'page[number]': page })),
  );

  expect(pages.flatMap(({ data }) => data.map(({ title }) => title))).toEqual(titles);
  expect(pages.map(({ body }) => body.meta)).toEqual(
    [1, 2, 3, 4].map((page) => ({ current_page: page, last_page: 3, per_page: 12, total: 25 })),
  );
});

test('the list takes the same few queries whatever the page holds', async () => {
  const { tenant, volunteer } = await tenantWith(Array(13).fill('Sencilla'));
  const countQueries = async () =>
    (await app.statementsOf(() => dataOf(volunteer.get('activity/allwithuser', { sort: 'title' }))))
      .length;
  const plain = await countQueries();

  const parts = {
    title: 'Completa',
    cause_id: await tenant.cause(),
    organization_id: await tenant.organization(),
    locations: [{ address: 'Calle 1' }, { address: 'Calle 2' }],
    form: { fields: [{ name: 'Talla', type: 'select', options: [{ value: 'M' }] }] },
  };
  for (let count = 0; count < 12; count += 1)
    await tenant.seat(volunteer, await tenant.activity(parts));

  expect(await countQueries()).toBe(plain);
  // Begin, the caller, the page, its total, commit.
  expect(plain).toBeLessThanOrEqual(5);
});

test.each([
  ['arboles', ['Árboles del río']],
  ['RÍO árbol', ['Árboles del río']],
  ['%', ['Meta 100%']],
  ['_', ['Taller_web']],
  ['t_ller', []],
  ["d'á\\", []],
])('searching %j ignores accents and case, and has no wildcards', async (search, found) => {
  const { volunteer } = await tenantWith(['Árboles del río', 'Meta 100%', 'Taller_web']);

  expect(await titlesOf(volunteer.get('activity', { 'filter[withTitle]': search }))).toEqual(found);
});

test('titles sort as Spanish does', async () => {
  const sorted = ['abejas', 'Árboles', '¡Bosque!', 'Nutrición', 'Ñandúes', 'Olas'];
  const { volunteer } = await tenantWith(sorted.toReversed());

  expect(await titlesOf(volunteer.get('activity', { sort: 'title' }))).toEqual(sorted);
  expect(await titlesOf(volunteer.get('activity', { sort: '-title' }))).toEqual(
    sorted.toReversed(),
  );
});
