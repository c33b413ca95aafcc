import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

import { PGlite } from '@electric-sql/pglite';

import { openDatabase } from '@server/db/database';
import { embeddedEngine } from '@server/db/embedded';

import { SNAPSHOT } from './snapshot';

async function writeSnapshot() {
  const pglite = await PGlite.create();
  const database = await openDatabase(await embeddedEngine(pglite));
  const dump = await pglite.dumpDataDir('none');
  await database.close();

  rmSync(dirname(SNAPSHOT), { recursive: true, force: true });
  mkdirSync(dirname(SNAPSHOT), { recursive: true });
  writeFileSync(`${SNAPSHOT}.new`, Buffer.from(await dump.arrayBuffer()));
  renameSync(`${SNAPSHOT}.new`, SNAPSHOT);
}

void writeSnapshot();
