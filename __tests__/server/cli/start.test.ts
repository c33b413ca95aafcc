import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname } from 'node:path';

import { WEB_CLIENT } from '@contract/endpoint';
import { lockFolder } from '@server/db/folder-lock';
import { startDemo } from '@server/demo';
import { readSettings } from '@server/settings';
import { StartError } from '@server/start-error';

import { useDemos } from '../../support/server/demo';
import { storeEmptyTenant, withDatabase } from './scene';

jest.setTimeout(180_000);

const prepareDemo = useDemos();

function expectOneSentence(text: string, saying: RegExp) {
  expect(text).toMatch(saying);
  expect(text).toMatch(/^[^\n]+\.$/);
  expect(text).not.toMatch(/\. [A-Z]/);
}

function expectFailure({ exitCode, stderr }, saying: RegExp) {
  expectOneSentence(stderr.slice(0, -1), saying);
  expect([stderr.at(-1), exitCode]).toEqual(['\n', 1]);
}

/** Starts in this process, which is seconds quicker. The command prints a `StartError` as it is. */
async function expectRefusal(
  { env, tenantFile },
  saying: RegExp,
  { reset = false, ...settings } = {},
) {
  const options = { reset, client: { entryFiles: [] }, tenantsDir: dirname(dirname(tenantFile)) };
  const start = async () =>
    (await startDemo(readSettings({ ...env, ...settings }), options)).stop();
  const error = await start().catch((thrown) => thrown);

  expect(error).toBeInstanceOf(StartError);
  expectOneSentence(error.message, saying);
}

async function occupyPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');

  return { port: server.address().port, free: () => once(server.close(), 'close') };
}

describe('a start that fails says what to do in one sentence', () => {
  test('a port in use', async () => {
    const { port, free } = await occupyPort();
    const saying = new RegExp(`Port ${port} is in use.*set PORT`);

    await expectRefusal(await prepareDemo(), saying, { PORT: String(port) }).finally(free);
  });

  test('an unreachable database, without repeating its password', async () => {
    const { port, free } = await occupyPort();
    await free();

    const run = await (
      await prepareDemo()
    ).start({ DATABASE_URL: `postgres://tequio:secreto@127.0.0.1:${port}/tequio` });

    expectFailure(run, new RegExp(`Cannot reach PostgreSQL at 127.0.0.1:${port}.*DATABASE_URL`));
    expect(run.stderr).not.toContain('secreto');
  });

  test('a second process on the same data folder', async () => {
    const demo = await prepareDemo({ databaseUrl: undefined });
    const unlock = lockFolder(demo.env.DATA_DIR);
    const run = await demo.start();
    unlock();

    expectFailure(run, /Another Tequio process is using .*set DATA_DIR/);
  });

  test.each([
    [
      'a mistyped flag',
      '"has_hours"',
      '"has_huors"',
      /Correct "flags\[\d+]" \(now "has_huors"\) in .*tenant\.json/,
    ],
    [
      'a mistyped setting',
      '"brand_color"',
      '"brand_colour"',
      /Correct "brand_colour" .*tenant\.json/,
    ],
    [
      'a tenant file that is not JSON',
      '"flags":',
      'flags:',
      /tenant\.json, which is not valid JSON/,
    ],
  ])('%s', async (_, right, wrong, saying) => {
    const demo = await prepareDemo();
    writeFileSync(demo.tenantFile, readFileSync(demo.tenantFile, 'utf8').replace(right, wrong));

    await expectRefusal(demo, saying);
  });

  test('a mistyped variable', async () => {
    await expectRefusal(await prepareDemo(), /Set PORT to a number/, { PORT: '30oo' });
  });

  test('--reset on data that is no demo, which it leaves alone', async () => {
    const demo = await prepareDemo();
    await storeEmptyTenant(demo.env, { isDemo: false });

    await expectRefusal(demo, /tenant 3612, which is no demo/, { reset: true });
    expect(
      await withDatabase(demo.env, (db) => db.selectFrom('tenants').select('is_demo').execute()),
    ).toEqual([{ is_demo: false }]);
  });
});

/** Signs in over real HTTP, and returns a function that calls the API of any run with that session. */
async function signInAsAdmin(url: string) {
  const grant = await fetch(`${url}/oauth/token`, {
    method: 'POST',
    body: new URLSearchParams(WEB_CLIENT),
  });
  const headers = {
    authorization: `Bearer ${(await grant.json()).access_token}`,
    'content-type': 'application/json',
    cookie: '',
  };

  const call = (origin: string, path: string, body?: object) =>
    fetch(`${origin}/api/${path}`, {
      method: body ? 'POST' : 'GET',
      headers,
      body: JSON.stringify(body),
    });

  const login = await call(url, 'login', {
    email: 'admin@demo.test',
    password: 'tequio-demo-2026',
  });
  headers.cookie = login.headers.getSetCookie()[0].split(';')[0];

  return async (origin: string, path: string, body?: object) =>
    (await (await call(origin, path, body)).json()).data;
}

test('what was saved outlives a killed process, until --reset', async () => {
  const demo = await prepareDemo();
  const search = 'admin/activities?filter[search]=sobreviviente';

  const first = await demo.start();
  expect(first).toMatchObject({ stdout: expect.stringContaining('Seeding 1 of 1'), stderr: '' });

  const call = await signInAsAdmin(first.url);
  const saved = await call(first.url, 'admin/activities', { title: 'Sobreviviente' });
  await first.stop('SIGKILL');

  const second = await demo.start();
  expect(second.stdout).not.toContain('Seeding');
  expect(await call(second.url, search)).toMatchObject([{ id: saved.id }]);
  expect(await second.stop()).toBe(0);

  const third = await demo.start({}, '--reset');
  expect(await (await signInAsAdmin(third.url))(third.url, search)).toEqual([]);
});
