import fs, { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { sql } from 'kysely';

import { ownerOf } from '@server/db/database';
import { openEmbedded } from '@server/db/embedded';

const COMMITS = 10;

test('the embedded engine syncs each commit to the disk', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'tequio-test-'));
  const engine = await openEmbedded(folder);
  const db = ownerOf(engine);

  try {
    await sql`create table notes (id integer)`.execute(db);
    const fsync = jest.spyOn(fs, 'fsyncSync');

    for (let id = 0; id < COMMITS; id += 1) await sql`insert into notes values (${id})`.execute(db);

    expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(COMMITS);
  } finally {
    jest.restoreAllMocks();
    await engine.close();
    rmSync(folder, { recursive: true });
  }
}, 120_000);
