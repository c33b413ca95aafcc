import pg from 'pg';

import { errorCodeOf, StartError } from '../start-error';
import { columnTypes, type Engine, LEASE_TIMEOUT_MS } from './engine';

const DEFAULT_POOL_SIZE = 10;
const OLDEST_VERSION = 15;

// A connection that breaks also fails its query, which is where the error is reported.
const ignore = () => undefined;

async function checkServer(pool: pg.Pool, url: URL): Promise<void> {
  const where = `${url.host}${url.pathname}`;

  const { rows } = await pool
    .query<{ version: number }>(
      `select current_setting('server_version_num')::int / 10000 as version`,
    )
    .catch((error: Error) => {
      throw new StartError(
        `Cannot reach PostgreSQL at ${where} (${error.message || errorCodeOf(error)}): start it or correct DATABASE_URL.`,
      );
    });

  if (rows.some(({ version }) => version < OLDEST_VERSION)) {
    throw new StartError(
      `PostgreSQL at ${where} is too old: use version ${OLDEST_VERSION} or later.`,
    );
  }
}

export async function openPostgres(url: string, poolSize = DEFAULT_POOL_SIZE): Promise<Engine> {
  const pool = new pg.Pool({
    connectionString: url,
    max: poolSize,
    connectionTimeoutMillis: LEASE_TIMEOUT_MS,
    types: columnTypes,
  });

  pool.on('error', ignore);
  pool.on('connect', (client) => client.on('error', ignore));

  try {
    await checkServer(pool, new URL(url));
  } catch (error) {
    await pool.end();
    throw error;
  }

  return {
    async lease() {
      const client = await pool.connect();

      return { client, release: () => client.release() };
    },
    close: () => pool.end(),
  };
}
