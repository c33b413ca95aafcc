import { type DatabaseIntrospector, type QueryExecutorProvider, sql } from 'kysely';

/**
 * Tells the migrator whether its own tables exist. Kysely's introspector reads every column of every
 * schema for that, and fails when a neighbour in a shared database drops a table meanwhile.
 */
export function ownSchemaIntrospector(db: QueryExecutorProvider): DatabaseIntrospector {
  async function getTables() {
    const { rows } = await sql<{ name: string; schema: string }>`
      select tablename as name, schemaname as schema from pg_tables
      where schemaname = current_schema()`.execute(db);

    return rows.map((table) => ({ ...table, isView: false, columns: [] }));
  }

  return {
    getTables,
    getMetadata: async () => ({ tables: await getTables() }),
    getSchemas: async () =>
      (await sql<{ name: string }>`select current_schema() as name`.execute(db)).rows,
  };
}
