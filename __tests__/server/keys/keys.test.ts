import { KEY_SCOPES, MAX_LIVE_KEYS } from '@contract/rules/access';
import { createKey } from '@server/modules/keys';
import { reachOf } from '@server/modules/keys/scopes';

import { dataOf, DAY, OPEN_ACTIVITY, useApp } from '../../support/server';
import { ENDPOINTS, nameOf } from '../../support/server/endpoints';
import { sentDuring } from '../races';
import { csv, HEADER } from '../roster/scene';
import { requireSuccess } from '../walk/inputs';
import { stage } from '../walk/stage';

const app = useApp();

const create = (admin, scopes) => admin.post('admin/keys', { name: 'Nómina', scopes, days: 30 });

async function keyOf(tenant, admin, scopes) {
  const { id, secret } = await dataOf(create(admin, scopes));

  return { id, secret, script: tenant.visitor().with({ authorization: `Bearer ${secret}` }) };
}

async function newScene(scopes = ['people_read']) {
  const tenant = await app.tenant();
  const admin = await tenant.member('admin');

  return { tenant, admin, ...(await keyOf(tenant, admin, scopes)) };
}

test.each(
  KEY_SCOPES.flatMap((scope) =>
    reachOf([scope]).endpoints.map((endpoint) => [scope, nameOf(endpoint), endpoint]),
  ),
)('%s alone serves %s, and the trail names the key', async (scope, _, endpoint) => {
  const { tenant, admin, input } = await stage(app, endpoint);
  const { id, script } = await keyOf(tenant, admin, [scope]);
  const before = (await tenant.rows('audit_log')).map((row) => row.id);

  requireSuccess(endpoint, await script.call(endpoint, input));

  const rows = (await tenant.rows('audit_log')).filter((row) => !before.includes(row.id));
  expect(rows.filter((row) => row.key_id !== id || row.actor_id !== null)).toEqual([]);
  expect(rows.length > 0 || endpoint.method === 'GET').toBe(true);
});

test('a key is refused everything outside its scopes, even beside an admin’s cookie', async () => {
  const { admin, secret } = await newScene();
  const script = admin.with({ authorization: `Bearer ${secret}` });
  const admitted = [];

  for (const endpoint of ENDPOINTS)
    if ((await script.call(endpoint)).outcome !== '403 key_scope') admitted.push(nameOf(endpoint));

  expect(admitted.sort()).toEqual([
    'GET admin/people',
    'GET admin/people/{id}',
    'GET admin/roster/export',
  ]);
});

test('a script publishes an activity', async () => {
  const { script } = await newScene(['activities_write']);

  expect(await dataOf(script.post('admin/activities', OPEN_ACTIVITY))).toMatchObject({ status: 1 });
});

test('a script imports a roster, but no hours', async () => {
  const { tenant, admin, script } = await newScene(['roster_import']);
  const upload = ENDPOINTS.find((endpoint) => nameOf(endpoint) === 'POST admin/imports');
  const file = { name: 'a.csv', file: new Blob([csv(HEADER, '1001,Eva,Luna,,Planta')]) };

  const { id } = await dataOf(script.call(upload, { ...file, kind: 'roster' }));
  await app.jobs.runDue();
  const { revision } = await dataOf(script.get(`admin/imports/${id}`));
  await dataOf(script.post(`admin/imports/${id}/confirm`, { revision }));
  await app.jobs.runDue();

  expect(await dataOf(admin.get('admin/people', { 'filter[search]': 'Luna' }))).toHaveLength(1);
  expect((await tenant.rows('audit_log')).filter((row) => !row.key_id && !row.actor_id)).toEqual(
    [],
  );
  expect((await script.call(upload, { ...file, kind: 'hours' })).outcome).toBe('403 forbidden');
});

test('a key works in its own tenant, until it is revoked or expires', async () => {
  const { tenant, admin, id, script } = await newScene();
  const lasting = (await keyOf(tenant, admin, ['people_read'])).script;
  const outcomeOf = async (client) => (await client.get('admin/people')).outcome;

  expect(await outcomeOf(script)).toBe('200');
  expect(await outcomeOf(script.with({ 'entity-id': (await app.tenant()).id }))).toBe(
    '401 key_invalid',
  );

  await dataOf(admin.delete(`admin/keys/${id}`));
  expect([await outcomeOf(script), await outcomeOf(lasting)]).toEqual(['401 key_invalid', '200']);
  expect(await dataOf(admin.get('admin/keys'))).toMatchObject([
    { state: 'live' },
    { id, state: 'revoked', last_used_at: app.clock.now().toISOString() },
  ]);

  app.clock.advance(30 * DAY);
  expect(await outcomeOf(lasting)).toBe('401 key_invalid');
});

test('a made-up key does not stand in for the access token', async () => {
  const { admin } = await newScene();
  const script = admin.with({ authorization: `Bearer tequio_${'a'.repeat(43)}` });

  expect((await script.post('logout')).outcome).toBe('401 key_invalid');
});

test('the secret is kept nowhere, whatever headers came with its request', async () => {
  const { tenant, admin } = await newScene();
  const { secret, script } = await keyOf(
    tenant,
    admin.with({ 'idempotency-key': 'a' }),
    KEY_SCOPES,
  );
  await script.get('admin/people');

  const kept = [app.logs, await dataOf(admin.get('admin/keys'))];
  for (const table of ['api_keys', 'idempotency_keys', 'audit_log'])
    kept.push(await tenant.rows(table));

  expect(JSON.stringify(kept)).not.toContain(secret.slice(7, 30));
});

test('a tenant has a limited number of live keys, also when the last two are asked for at once', async () => {
  const { tenant, admin, id } = await newScene();
  for (let count = 1; count < MAX_LIVE_KEYS - 1; count += 1)
    await dataOf(create(admin, KEY_SCOPES));

  const outcome = await sentDuring(
    tenant,
    (tx) => createKey(tx, admin, { name: 'Nómina', scopes: KEY_SCOPES, days: 30 }),
    () => create(admin, KEY_SCOPES),
  );
  expect(outcome).toBe('409 too_many_keys');

  await admin.delete(`admin/keys/${id}`);
  expect((await create(admin, KEY_SCOPES)).outcome).toBe('200');
});
