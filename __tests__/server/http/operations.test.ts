import { sql } from 'kysely';

import { profileApi } from '@contract/api/profile';
import { createApp } from '@server/app';
import { stopListening } from '@server/http/listen';
import { Outage } from '@server/outage';

import { pngOf, useApp } from '../../support/server';
import { Client } from '../../support/server/client';

const TOKEN = 'a-token-for-metrics';

const app = useApp();
const draining = new AbortController();
let storageFailure: Error;
let server;

beforeAll(async () => {
  const { database, files } = app.seeding;

  server = await createApp({
    database,
    fileStore: { ...files, write: () => Promise.reject(storageFailure) },
    clock: app.clock.now,
    log: { level: 'silent' },
    trustedProxies: ['10.0.0.0/8'],
    metricsToken: TOKEN,
    draining: draining.signal,
  });

  server.get('/address', async ({ ip }) => ip);
  server.get('/slow', async () => {
    server.server.emit('slow');
    await new Promise((resolve) => server.server.once('answer', resolve));

    return 'finished';
  });
});

app.beforeStop(() => server.close());

test('a reply and its log line carry one id, which is the proxy’s if that is a plain one', async () => {
  const idOf = async (headers) =>
    (await app.server.inject({ url: '/api/nada', headers })).headers['x-request-id'];

  expect(await idOf({ 'x-request-id': 'proxy-12345' })).toBe('proxy-12345');

  const own = await idOf({ 'x-request-id': 'ana@banco.test' });
  expect(own).toMatch(/^[\da-f-]{36}$/);
  expect(app.logs.map((line) => JSON.parse(line).reqId)).toEqual(['proxy-12345', own]);
});

test('only a listed proxy is believed about who is calling, and only about its own client', async () => {
  const headers = { 'x-forwarded-for': '198.51.100.1, 203.0.113.7' };
  const seenFrom = async (remoteAddress) =>
    (await server.inject({ url: '/address', remoteAddress, headers })).body;

  expect(await seenFrom('10.1.2.3')).toBe('203.0.113.7');
  expect(await seenFrom('192.0.2.9')).toBe('192.0.2.9');
});

test('metrics need their token, and name routes by pattern', async () => {
  const tenant = await app.tenant();
  const { email } = await tenant.person();
  const scrape = (on, token) =>
    on.inject({
      url: '/metrics',
      headers: { host: tenant.host, authorization: `Bearer ${token}` },
    });

  await tenant.visitor().post('sendResetLinkEmail', { email });
  await server.inject(`/api/entity/${tenant.id}/logo`);

  expect((await scrape(app.server, TOKEN)).statusCode).toBe(404);
  expect((await scrape(server, 'another')).statusCode).toBe(401);

  expect((await scrape(server, TOKEN)).body.split('\n')).toEqual(
    expect.arrayContaining([
      'tequio_request_seconds_count{method="GET",route="/api/entity/:entity/logo",status="200"} 1',
      'tequio_jobs{job="deliver-mail",state="created"} 1',
      'tequio_database_up 1',
    ]),
  );
});

test.each([
  ['storage_away', new Outage('storage', new Error('refused'))],
  ['disk_full', Object.assign(new Error('full'), { code: 'ENOSPC' })],
])('%s refuses an upload whole, and the rest keeps working', async (code, failure) => {
  const tenant = await app.tenant();
  const member = await tenant.member();
  const browser = new Client(
    { server, accessToken: () => app.accessToken() },
    { host: tenant.host },
    member.cookies,
  );
  const save = (fields) => browser.call(profileApi.saveTalent, fields);

  storageFailure = failure;
  const refused = await save({ title: 'Cajera', image: await pngOf(300, 300) });

  expect([refused.outcome, refused.headers['retry-after']]).toEqual([`503 ${code}`, '5']);
  expect(await tenant.rows('files')).toEqual([]);
  expect(JSON.stringify(await tenant.rows('profiles'))).not.toContain('Cajera');
  expect((await save({ title: 'Cajera' })).outcome).toBe('200');
});

test('a database that is shutting down is an outage, and a faulty statement is not', async () => {
  const failWith = (code: string) =>
    app.database.transact(null, (db) =>
      sql.raw(`do $$ begin raise exception using errcode = '${code}'; end $$`).execute(db),
    );

  await expect(failWith('57P01')).rejects.toBeInstanceOf(Outage);
  await expect(failWith('22012')).rejects.not.toBeInstanceOf(Outage);
});

test('a server that is stopping is alive but not ready, and finishes what it began', async () => {
  const url = await server.listen({ port: 0, host: '127.0.0.1' });
  const statuses = () =>
    Promise.all(['livez', 'healthz'].map(async (path) => (await fetch(`${url}/${path}`)).status));

  expect(await statuses()).toEqual([200, 200]);
  draining.abort();
  expect(await statuses()).toEqual([200, 503]);

  const slow = fetch(`${url}/slow`);
  await new Promise((resolve) => server.server.once('slow', resolve));

  const stopped = stopListening(server);
  while (server.server.listening) await new Promise(setImmediate);
  server.server.emit('answer');

  expect(await (await slow).text()).toBe('finished');
  await stopped;
});
