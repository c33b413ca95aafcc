import { type Kysely, Migrator, sql } from 'kysely';

import { MIGRATIONS } from './migrations';
import type { Tables } from './tables';

async function currentSchema(owner: Kysely<Tables>): Promise<string> {
  const { name } = await owner
    .selectNoFrom(sql<string>`current_schema()`.as('name'))
    .executeTakeFirstOrThrow();

  return name;
}

/** Runs the migrations that are missing, in one transaction and under a lock. There is no way down. */
export async function migrate(owner: Kysely<Tables>): Promise<void> {
  const migrations = Object.entries(MIGRATIONS).map(([name, statements]) => [
    name,
    { up: (db: Kysely<unknown>) => sql.raw(statements).execute(db) },
  ]);

  const { error } = await new Migrator({
    db: owner,
    migrationTableSchema: await currentSchema(owner),
    provider: { getMigrations: async () => Object.fromEntries(migrations) },
  }).migrateToLatest();

  if (error) throw error;
}
