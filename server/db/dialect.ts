import {
  type CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresAdapter,
  PostgresQueryCompiler,
  type QueryResult,
} from 'kysely';

import type { Engine, Lease } from './engine';
import { ownSchemaIntrospector } from './introspector';

class Connection implements DatabaseConnection {
  constructor(readonly lease: Lease) {}

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    const { rows = [], rowCount } = await this.lease.client.query({
      text: sql,
      values: [...parameters],
    });

    return { rows, numAffectedRows: BigInt(rowCount ?? 0) };
  }

  streamQuery(): never {
    throw new Error('Stream with a cursor: the embedded engine cannot hold a query open.');
  }
}

function driverFor(engine: Engine): Driver {
  const run = (statement: string) => async (connection: Connection) => {
    await connection.lease.client.query(statement);
  };

  return {
    init: async () => undefined,
    acquireConnection: async () => new Connection(await engine.lease()),
    beginTransaction: run('begin'),
    commitTransaction: run('commit'),
    rollbackTransaction: run('rollback'),
    releaseConnection: async (connection: Connection) => connection.lease.release(),
    destroy: async () => undefined,
  };
}

/** Kysely's PostgreSQL dialect, over either engine. */
export function dialectFor(engine: Engine): Dialect {
  return {
    createAdapter: () => new PostgresAdapter(),
    createDriver: () => driverFor(engine),
    createIntrospector: ownSchemaIntrospector,
    createQueryCompiler: () => new PostgresQueryCompiler(),
  };
}
