import { sql } from 'kysely';

import { updateActivity } from '@server/modules/activities';
import { listPublished } from '@server/modules/activities/published';

import { dataOf, useApp } from '../../support/server';

const app = useApp();

async function listedActivity() {
  const tenant = await app.tenant();
  const admin = await tenant.member('admin');

  const activity = await tenant.activity({
    acceptance: 'automatic',
    cause_id: await tenant.cause(),
    organization_id: await tenant.organization(),
    locations: [{ address: 'El vivero' }],
    form: { fields: [{ name: 'Talla', type: 'text' }] },
  });

  const listedFor = async (viewer) => (await dataOf(viewer.get('activity/allwithuser')))[0];
  await listedFor(admin);

  return { tenant, admin, activity, listedFor };
}

test.each([
  ['activities', `title = 'Nuevo'`, { title: 'Nuevo' }],
  ['slots', 'quota = 7', { quota: 7 }],
  ['locations', `address = 'Nuevo'`, { locations: [{ address: 'Nuevo' }] }],
  ['questions', `name = 'Nuevo'`, { form: { fields: [{ name: 'Nuevo' }] } }],
  ['causes', `title = 'Nuevo'`, { cause: { title: 'Nuevo' } }],
  ['organizations', `business_name = 'Nuevo'`, { beneficiary: { bussiness_name: 'Nuevo' } }],
])('the list shows at once a change to %s, whoever makes it', async (table, change, expected) => {
  const { tenant, admin, listedFor } = await listedActivity();

  await tenant.transact(({ db }) => sql.raw(`update ${table} set ${change}`).execute(db));

  expect(await listedFor(admin)).toMatchObject(expected);
});

test('the list forgets a cause, a place and a question that were deleted', async () => {
  const { tenant, admin, listedFor } = await listedActivity();

  for (const [table, expected] of [
    ['causes', { cause: null }],
    ['locations', { locations: [] }],
    ['questions', { form: { fields: [] } }],
  ] as const) {
    await tenant.transact(({ db }) => db.deleteFrom(table).execute());

    expect(await listedFor(admin)).toMatchObject(expected);
  }
});

test('each viewer gets the seats of this moment and only their own application', async () => {
  const { tenant, admin, activity, listedFor } = await listedActivity();
  const volunteer = await tenant.member();
  const applicationId = await tenant.application(volunteer, activity);

  expect(await listedFor(volunteer)).toMatchObject({
    occupied_quota: 1,
    activity_user_id: applicationId,
  });
  expect(await listedFor(admin)).toMatchObject({
    occupied_quota: 1,
    activity_user_id: null,
    activity_user_status: null,
  });
});

test.each([
  ['update bookings set party_size = 3', 3],
  [`update bookings set state = 'requested'`, 0],
  ['delete from applications', 0],
])('the taken seats follow the bookings after `%s`', async (change, occupied_quota) => {
  const { tenant, admin, activity, listedFor } = await listedActivity();
  await tenant.application(await tenant.member(), activity);

  await tenant.transact(({ db }) => sql.raw(change).execute(db));

  expect(await listedFor(admin)).toMatchObject({ occupied_quota });
});

test('a seat that is taken costs the next list no second look at the activity', async () => {
  const { tenant, admin, activity, listedFor } = await listedActivity();
  const before = await app.statementsOf(() => listedFor(admin));

  await tenant.application(await tenant.member(), activity);

  expect(await app.statementsOf(() => listedFor(admin))).toHaveLength(before.length);
});

test('what a transaction listed before it rolled back is never shown', async () => {
  const { tenant, admin, activity, listedFor } = await listedActivity();

  const abandoned = tenant.transact(async (tx) => {
    await updateActivity(tx, admin, { id: activity.id, title: 'Nunca' });
    await listPublished(tx, admin, {});
    throw new Error('abandoned');
  });

  await expect(abandoned).rejects.toThrow('abandoned');
  await admin.patch(`admin/activities/${activity.id}`, { quota: 3 });

  expect(await listedFor(admin)).toMatchObject({ title: activity.title, quota: 3 });
});
