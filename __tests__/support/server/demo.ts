import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { packagePath } from '@server/paths';

import { createScratchSchema } from '../../../scripts/scratch-schema';

/** Places in which to run the demo as a process. Each is stopped and removed after its test. */
export function useDemos() {
  const cleanups = [];

  afterEach(async () => {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  });

  function launch(env, parameters: string[]) {
    const child = spawn(
      process.execPath,
      ['--import', 'tsx', join(__dirname, 'demo-process.ts'), ...parameters],
      { env },
    );
    const closed = once(child, 'close');
    const output = { stdout: '', stderr: '' };

    const stop = (signal = 'SIGTERM') => (child.kill(signal), closed.then(([code]) => code));
    cleanups.push(() => stop('SIGKILL'));

    return new Promise((resolve) => {
      child.stderr.on('data', (text) => (output.stderr += text));
      child.stdout.on('data', (text) => {
        output.stdout += text;

        const url = /running at (\S+)\n/.exec(output.stdout)?.[1];
        if (url) resolve({ ...output, url, stop });
      });

      void closed.then(([exitCode]) => resolve({ ...output, exitCode }));
    });
  }

  return async function prepareDemo(
    { databaseUrl } = { databaseUrl: process.env.TEST_DATABASE_URL },
  ) {
    const folder = mkdtempSync(join(tmpdir(), 'tequio-test-'));
    cleanups.push(() => rmSync(folder, { recursive: true }));

    const schema = databaseUrl ? await createScratchSchema(databaseUrl) : undefined;
    if (schema) cleanups.push(schema.drop);

    const tenantsDir = join(folder, 'tenants');
    cpSync(packagePath('tenants', '3612'), join(tenantsDir, '3612'), { recursive: true });

    const env = {
      PATH: process.env.PATH,
      HOST: '127.0.0.1',
      PORT: '0',
      DATA_DIR: join(folder, 'data'),
      DATABASE_URL: schema?.url ?? '',
    };

    return {
      env,
      tenantFile: join(tenantsDir, '3612', 'tenant.json'),
      /** Resolves with `url` and `stop` once it serves, or with `exitCode` if it ends first. */
      start: (settings = {}, ...options: string[]) =>
        launch({ ...env, ...settings }, [tenantsDir, ...options]),
    };
  };
}
