import { Kysely, type LogConfig, sql } from 'kysely';

import type { Settings } from '../settings';
import { dialectFor } from './dialect';
import type { Engine } from './engine';
import { bindRole } from './isolation';
import { migrate } from './migrate';
import type { Tables } from './tables';

export type Db = Kysely<Tables>;

export interface Database {
  /** One transaction that sees one tenant's rows. With null it sees only the exempt tables. */
  transact<Result>(tenantId: number | null, work: (db: Db) => Promise<Result>): Promise<Result>;
  /** Refreshes the planner's statistics, as is due after a bulk load. */
  analyze(): Promise<void>;
  close(): Promise<void>;
}

export async function openEngine({ databaseUrl, dataDir }: Settings): Promise<Engine> {
  // Loaded on demand, so that a server on PostgreSQL never pays for the embedded engine.
  return databaseUrl
    ? (await import('./postgres')).openPostgres(databaseUrl)
    : (await import('./embedded')).openEmbedded(dataDir);
}

export const ownerOf = (engine: Engine, log?: LogConfig): Db =>
  new Kysely<Tables>({ dialect: dialectFor(engine), log });

/** Brings the schema up to date and hands out nothing but transactions. */
export async function openDatabase(engine: Engine, log?: LogConfig): Promise<Database> {
  const owner = ownerOf(engine, log);

  await migrate(owner);
  const role = await bindRole(owner);

  // One round trip. The settings are local, so they end with the transaction.
  const begin = (tenantId: number | null) => sql`
    begin;
    select set_config('role', ${sql.lit(role)}, true),
           set_config('tequio.tenant', ${sql.lit(String(tenantId ?? ''))}, true)`;

  return {
    transact: (tenantId, work) =>
      owner.connection().execute(async (db) => {
        try {
          await begin(tenantId).execute(db);
          const result = await work(db);
          await sql`commit`.execute(db);

          return result;
        } catch (error) {
          // On a broken connection this fails too, and the first error is the one that explains.
          await sql`rollback`.execute(db).catch(() => undefined);
          throw error;
        }
      }),

    async analyze() {
      await sql`analyze`.execute(owner);
    },

    close: () => engine.close(),
  };
}
