import { rm } from 'node:fs/promises';
import { join } from 'node:path';

import { sql } from 'kysely';

import { type Db, ownerOf } from '../db/database';
import type { Engine } from '../db/engine';
import { EXEMPT_TABLES } from '../db/isolation';
import { queueSchema } from '../jobs/job';
import { StartError } from '../start-error';

/** Tequio's own tables. A shared schema may hold others, which are not ours to touch. */
async function ownTables(owner: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select tablename as name from pg_tables where schemaname = current_schema() and (
      tablename = any(${EXEMPT_TABLES}) or tablename in (
        select tablename from pg_policies
        where schemaname = current_schema() and policyname = 'own_tenant'))`.execute(owner);

  return rows.map(({ name }) => name);
}

/** The demo publishes its passwords and may erase everything, so it runs on nothing but its own data. */
export async function refuseRealData(engine: Engine): Promise<void> {
  const owner = ownerOf(engine);
  if (!(await ownTables(owner)).includes('tenants')) return;

  const real = await owner
    .selectFrom('tenants')
    .select('id')
    .where('is_demo', '=', false)
    .executeTakeFirst();

  if (real) {
    throw new StartError(
      `This database holds tenant ${real.id}, which is no demo: give the demo its own DATA_DIR or DATABASE_URL.`,
    );
  }
}

export async function eraseDemo(engine: Engine, dataDir: string): Promise<void> {
  const owner = ownerOf(engine);
  const tables = await ownTables(owner);

  if (tables.includes('tenants')) {
    await sql`drop table ${sql.join(tables.map(sql.table))} cascade`.execute(owner);
    await sql`drop schema if exists ${sql.id(await queueSchema(owner))} cascade`.execute(owner);

    for (const folder of ['files', 'mail'])
      await rm(join(dataDir, folder), { recursive: true, force: true });
  }
}
