import { sql } from 'kysely';

import { queueSchema } from '../jobs/job';
import type { Db } from './database';
import { EXEMPT_TABLES } from './isolation';

/** Tequio's own tables. A shared schema may hold others, which are not ours to touch. */
export async function ownTables(owner: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select tablename as name from pg_tables where schemaname = current_schema() and (
      tablename = any(${EXEMPT_TABLES}) or tablename in (
        select tablename from pg_policies
        where schemaname = current_schema() and policyname = 'own_tenant'))
    order by 1`.execute(owner);

  return rows.map(({ name }) => name);
}

/** It also answers for a database that was never migrated. */
export async function storedTenants(owner: Db) {
  if (!(await ownTables(owner)).includes('tenants')) return [];

  return owner.selectFrom('tenants').select(['id', 'is_demo']).orderBy('id').execute();
}

export async function dropOwnTables(owner: Db): Promise<void> {
  const tables = await ownTables(owner);
  if (!tables.includes('tenants')) return;

  await sql`
    drop table ${sql.join(tables.map(sql.table))} cascade;
    drop schema if exists ${sql.id(await queueSchema(owner))} cascade`.execute(owner);
}
