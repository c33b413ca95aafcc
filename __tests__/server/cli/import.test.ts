import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

import { packagePath } from '@server/paths';

import { useDemos } from '../../support/server/demo';
import { storeEmptyTenant } from './scene';

jest.setTimeout(240_000);

const prepareDemo = useDemos();

async function tequio(env, ...parameters: string[]) {
  const entry = packagePath('server', 'cli', 'index.ts');
  const child = spawn(process.execPath, ['--import', 'tsx', entry, ...parameters], { env });

  const [stdout, stderr, [exitCode]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);

  return { stdout, stderr, exitCode };
}

test('the command imports beside a running server, and alone once that has been killed', async () => {
  const { env, start } = await prepareDemo();
  await storeEmptyTenant(env, { isDemo: true });
  const server = await start();

  const file = join(env.DATA_DIR, '..', 'lista.csv');
  const run = (...options) => tequio(env, 'roster', 'import', file, '--entity', '3612', ...options);
  writeFileSync(file, 'Legajo;Nombre;Apellido;Correo\n70001;Ana;Ríos;\n70002;Eva;Luna;nada\n');

  const refused = await run();
  expect(refused).toMatchObject({
    exitCode: 1,
    stdout: expect.stringMatching(/Row 3, email: .*\n.*Nothing was written/),
  });

  const imported = await run('--skip-errors', '--json');
  expect([imported.exitCode, JSON.parse(imported.stdout).created]).toEqual([0, 1]);

  if (!env.DATABASE_URL) {
    const address = join(env.DATA_DIR, 'control.json');
    const { port } = JSON.parse(readFileSync(address, 'utf8'));

    expect(statSync(address).mode & 0o777).toBe(0o600);
    expect((await fetch(`http://127.0.0.1:${port}/import`, { method: 'POST' })).status).toBe(401);
  }

  await server.stop('SIGKILL');

  expect(await run('--skip-errors')).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('0 new, 0 changed, 1 unchanged'),
  });
});
