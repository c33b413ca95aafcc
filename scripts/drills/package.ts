import assert from 'node:assert/strict';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

import { packagePath } from '@server/paths';

import { fetchOk, signIn } from '../bench/load';
import type { Drill, Yard } from './yard';

/** With the user's own settings for npm, but none of those that `npm run` passes down about this package. */
function npm(yard: Yard, cwd: string, ...parameters: string[]) {
  const env = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|command|config_local_prefix)/.test(name),
  );

  return yard.run('npm', parameters, { cwd, env: Object.fromEntries(env) });
}

/** Installs the package outside the checkout, and uses its demo. */
async function tryPackage(yard: Yard, source: string): Promise<string> {
  const home = yard.folder();

  writeFileSync(join(home, 'package.json'), '{}');
  await npm(yard, home, 'install', '--prefer-offline', '--no-audit', '--no-fund', source);

  const command = join(home, 'node_modules', '.bin', 'tequio');
  const { url } = await yard.serve({ DATA_DIR: join(home, 'data') }, [command, 'demo']);

  const script = /src="(\/assets\/[^"]+)"/.exec(await (await fetchOk(url)).text())?.[1];
  const asset = await fetchOk(`${url}${script}`, { headers: { 'accept-encoding': 'br' } });
  assert.equal(asset.headers.get('content-encoding'), 'br');
  assert.match(asset.headers.get('cache-control') ?? '', /immutable/);

  const { headers } = await signIn(url, 'admin@demo.test');
  const activities = await (await fetchOk(`${url}/api/admin/activities`, { headers })).json();
  assert.ok(activities.data.length > 0);

  return 'installed outside the checkout, its demo seeds, serves its page and signs in';
}

export const fromTarball: Drill = async (yard) => {
  const folder = yard.folder();
  await npm(yard, packagePath(), 'pack', '--pack-destination', folder);

  return tryPackage(yard, join(folder, ...readdirSync(folder)));
};

/** It takes what is committed, and builds it. */
export const fromGit: Drill = async (yard) => {
  const commit = await yard.run('git', ['rev-parse', 'HEAD'], { cwd: packagePath() });

  return tryPackage(yard, `git+${pathToFileURL(packagePath()).href}#${commit.trim()}`);
};
