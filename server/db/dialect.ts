import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresAdapter,
  PostgresQueryCompiler,
  type QueryResult,
} from 'kysely';

import { Outage } from '../outage';
import { errorCodeOf } from '../start-error';
import type { Engine, Lease } from './engine';
import { ownSchemaIntrospector } from './introspector';
import { isLostConnection } from './lost-connection';
import { StatementNames } from './prepared';

/** PostgreSQL's code for "cached plan must not change result type". */
const STALE_PLAN = '0A000';

// Per engine, because its connections outlive any one Kysely instance.
const statementNames = new WeakMap<Engine, StatementNames>();

class Connection implements DatabaseConnection {
  constructor(
    readonly lease: Lease,
    private readonly names: StatementNames,
  ) {}

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    // Without parameters a text may hold several statements, which cannot be prepared.
    const name = parameters.length > 0 ? this.names.nameOf(sql) : undefined;

    try {
      const results = await this.lease.client.query({ name, text: sql, values: [...parameters] });

      // Several statements give a list of results, of which the last is the answer.
      const { rows = [], rowCount, command } = [results].flat().at(-1) ?? results;

      // After an error that somebody caught, PostgreSQL answers a commit by rolling back in silence.
      if (sql === 'commit' && command === 'ROLLBACK')
        throw new Error('Nothing was committed: a statement had failed.');

      return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
    } catch (error) {
      if (errorCodeOf(error) === STALE_PLAN) this.names.forget(sql);
      throw isLostConnection(error) ? new Outage('database', error) : error;
    }
  }

  streamQuery(): never {
    throw new Error('Stream with a cursor: the embedded engine cannot hold a query open.');
  }
}

function driverFor(engine: Engine, lease: Engine['lease']): Driver {
  const names = statementNames.get(engine) ?? new StatementNames();
  statementNames.set(engine, names);

  const run = (statement: string) => async (connection: Connection) => {
    await connection.lease.client.query(statement);
  };

  return {
    init: async () => undefined,
    acquireConnection: async () => new Connection(await lease(), names),
    beginTransaction: run('begin'),
    commitTransaction: run('commit'),
    rollbackTransaction: run('rollback'),
    releaseConnection: async (connection: Connection) => connection.lease.release(),
    destroy: async () => undefined,
  };
}

/** Kysely's PostgreSQL dialect, over either engine. */
export function dialectFor(engine: Engine, lease = engine.lease): Dialect {
  return {
    createAdapter: () => new PostgresAdapter(),
    createDriver: () => driverFor(engine, lease),
    createIntrospector: ownSchemaIntrospector,
    createQueryCompiler: () => new PostgresQueryCompiler(),
  };
}
