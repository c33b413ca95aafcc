import { Kysely, type LogConfig, type RawBuilder, sql } from 'kysely';

import type { Settings } from '../settings';
import { dialectFor } from './dialect';
import type { Engine, Lease } from './engine';
import { bindRole } from './isolation';
import { migrate } from './migrate';
import type { Tables } from './tables';

export type Db = Kysely<Tables>;

export interface Database {
  /** One transaction that sees one tenant's rows. With null it sees only the exempt tables. */
  transact<Result>(tenantId: number | null, work: (db: Db) => Promise<Result>): Promise<Result>;
  /**
   * The same, with a first query that travels in the round trip of `begin`. It cannot have
   * parameters, so every value in it must be a literal that no caller could shape.
   */
  transactFrom<Row, Result>(
    tenantId: number,
    opening: RawBuilder<Row>,
    work: (db: Db, rows: Row[]) => Promise<Result>,
  ): Promise<Result>;
  /** Refreshes the planner's statistics, as is due after a bulk load. */
  analyze(): Promise<void>;
  listen: Engine['listen'];
  close(): Promise<void>;
}

const closingStatements = new WeakMap<Db, RawBuilder<unknown>[]>();

/** Runs a statement in the round trip of `commit`. Like an opening one, it cannot have parameters. */
export function atCommit(db: Db, statement: RawBuilder<unknown>): void {
  const statements = closingStatements.get(db);
  if (!statements) throw new Error('Only a transaction has a commit.');

  statements.push(statement);
}

export async function openEngine({ databaseUrl, dataDir }: Settings): Promise<Engine> {
  // Loaded on demand, so that a server on PostgreSQL never pays for the embedded engine.
  return databaseUrl
    ? (await import('./postgres')).openPostgres(databaseUrl)
    : (await import('./embedded')).openEmbedded(dataDir);
}

export const ownerOf = (engine: Engine, log?: LogConfig): Db =>
  new Kysely<Tables>({ dialect: dialectFor(engine), log });

/** The owner on one connection, for work that a callback cannot enclose. The caller releases it. */
export const ownerOn = (engine: Engine, { client }: Lease): Db =>
  new Kysely<Tables>({ dialect: dialectFor(engine, async () => ({ client, release() {} })) });

/** Brings the schema up to date and hands out nothing but transactions. */
export async function openDatabase(engine: Engine, log?: LogConfig): Promise<Database> {
  const owner = ownerOf(engine, log);

  await migrate(owner);
  const role = await bindRole(owner);

  function run<Row, Result>(
    tenantId: number | null,
    opening: RawBuilder<Row>,
    work: (db: Db, rows: Row[]) => Promise<Result>,
  ): Promise<Result> {
    // One round trip. The settings are local, so they end with the transaction.
    const begin = sql<Row>`
      begin;
      set local role ${sql.lit(role)};
      set local tequio.tenant = ${sql.lit(String(tenantId ?? ''))};
      ${opening}`;

    return owner.connection().execute(async (db) => {
      const closing: RawBuilder<unknown>[] = [];
      closingStatements.set(db, closing);

      try {
        const result = await work(db, (await begin.execute(db)).rows);
        await sql.join([...closing, sql`commit`], sql`;`).execute(db);

        return result;
      } catch (error) {
        // On a broken connection this fails too, and the first error is the one that explains.
        await sql`rollback`.execute(db).catch(() => undefined);
        throw error;
      }
    });
  }

  return {
    transact: (tenantId, work) => run(tenantId, sql``, (db) => work(db)),
    transactFrom: run,

    async analyze() {
      await sql`analyze`.execute(owner);
    },

    listen: engine.listen,
    close: () => engine.close(),
  };
}
