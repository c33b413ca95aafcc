import { spawn } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

import { MEGABYTE } from '@contract/bytes';
import { openDatabase, openEngine } from '@server/db/database';
import { countRows } from '@server/db/lists';
import { packagePath } from '@server/paths';
import { readSettings } from '@server/settings';

import { seedWith } from './database';
import { type Figure, figureOf } from './figures';
import { fillHistory } from './history';
import { DEMO_TENANT } from './load';
import { residentMegabytes } from './memory';
import type { Stage, Storage } from './stage';

const SAMPLE_MS = 50;

/** The embedded engine holds most of that by itself. */
const MEMORY_TARGET = process.env.DATABASE_URL ? { atMost: 500 } : {};

async function measure(command: string, archive: string, storage: Storage): Promise<Figure[]> {
  const start = performance.now();

  const child = spawn(process.execPath, [packagePath('bin', 'tequio.js'), command, archive], {
    env: { ...storage },
    stdio: 'ignore',
  });

  let peak = 0;

  // The process may end between the check and the reading.
  for (; child.exitCode === null && child.signalCode === null; await sleep(SAMPLE_MS))
    peak = Math.max(peak, await residentMegabytes(child.pid).catch(() => 0));

  if (child.exitCode !== 0 || peak === 0) throw new Error(`tequio ${command} failed.`);

  return [
    figureOf(command, 's', [(performance.now() - start) / 1000]),
    figureOf(`${command}, peak memory`, 'MB', [peak], MEMORY_TARGET),
  ];
}

async function countEntries(storage: Storage): Promise<number> {
  const database = await openDatabase(await openEngine(readSettings({ ...storage })));

  return database
    .transact(DEMO_TENANT, (db) => countRows(db.selectFrom('hour_entries')))
    .finally(database.close);
}

export async function backup(stage: Stage): Promise<Figure[]> {
  const { storage } = await seedWith(stage, fillHistory);
  const target = await stage.emptyStorage();
  const archive = join(stage.folder(), 'backup.tar.gz');

  const saving = await measure('backup', archive, storage);
  const restoring = await measure('restore', archive, target);

  if ((await countEntries(target)) !== (await countEntries(storage)))
    throw new Error('The restored database lacks hour entries.');

  return [...saving, ...restoring, figureOf('archive', 'MB', [statSync(archive).size / MEGABYTE])];
}
