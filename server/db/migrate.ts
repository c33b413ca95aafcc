import { type Kysely, Migrator, sql } from 'kysely';

import { StartError } from '../start-error';
import { MIGRATIONS } from './migrations';
import type { Tables } from './tables';

async function currentSchema(owner: Kysely<Tables>): Promise<string> {
  const { name } = await owner
    .selectNoFrom(sql<string>`current_schema()`.as('name'))
    .executeTakeFirstOrThrow();

  return name;
}

/**
 * Runs the migrations that are missing, in one transaction and under a lock, and returns their names.
 * There is no way down. A restore names those that its backup had.
 */
export async function migrate(
  owner: Kysely<Tables>,
  wanted = Object.keys(MIGRATIONS),
): Promise<string[]> {
  const migrations = Object.entries(MIGRATIONS)
    .filter(([name]) => wanted.includes(name))
    .map(([name, statements]) => [
      name,
      { up: (db: Kysely<unknown>) => sql.raw(statements).execute(db) },
    ]);

  const { error, results = [] } = await new Migrator({
    db: owner,
    migrationTableSchema: await currentSchema(owner),
    provider: { getMigrations: async () => Object.fromEntries(migrations) },
  }).migrateToLatest();

  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new StartError(
      'This database was migrated by another version of Tequio: run that version or a later one.',
    );
  }

  if (error) throw error;

  return results.map(({ migrationName }) => migrationName);
}
