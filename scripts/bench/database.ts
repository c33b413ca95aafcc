import { sql } from 'kysely';

import { type Db, openDatabase, openEngine, ownerOf } from '@server/db/database';
import { createTx, type Tx } from '@server/db/tx';
import { findPublicTenant } from '@server/modules/tenant';
import { found } from '@server/refusal';
import { readSettings } from '@server/settings';

import { DEMO_TENANT } from './load';
import type { Stage, Storage } from './stage';

/** The demo's data, and whatever `fill` adds to its main tenant, with no server running on it. */
export async function seedWith<Result>(stage: Stage, fill: (tx: Tx) => Promise<Result>) {
  const storage: Storage = await stage.emptyStorage();
  await (await stage.startDemo(storage)).stop();

  const engine = await openEngine(readSettings({ ...storage }));
  const database = await openDatabase(engine);

  try {
    const filled = await database.transact(DEMO_TENANT, async (db) =>
      fill(createTx(db, found(await findPublicTenant(db, DEMO_TENANT)), new Date())),
    );

    // As autovacuum leaves the tables, which lets an index answer without them.
    await sql`vacuum analyze`.execute(ownerOf(engine));

    return { storage, filled };
  } finally {
    await database.close();
  }
}

/** A way into the main tenant's data for the benchmark itself. On the embedded engine it gets a copy. */
export async function openBeside(stage: Stage, storage: Storage) {
  const database = await openDatabase(await openEngine(readSettings({ ...stage.twinOf(storage) })));
  stage.atEnd(() => database.close());

  return <Result>(work: (db: Db) => Promise<Result>) => database.transact(DEMO_TENANT, work);
}
