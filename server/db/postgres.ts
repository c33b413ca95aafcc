import pg from 'pg';

import { Outage } from '../outage';
import { unavailable } from '../refusal';
import { errorCodeOf, StartError } from '../start-error';
import { columnTypes, type Engine, LEASE_TIMEOUT_MS, PLANNER_SETTINGS } from './engine';
import { listenOn } from './postgres-listener';

const DEFAULT_POOL_SIZE = 10;
const OLDEST_VERSION = 15;
const KEEP_ALIVE_MS = 10_000;

/** By schema, since several installations may share a database. */
const LOCK_KEY = 'hashtext(current_schema()), hashtext($1)';

// The driver gives this error no code.
const POOL_TIMEOUT = 'timeout exceeded when trying to connect';

// A connection that breaks also fails its query, which is where the error is reported.
const ignore = () => undefined;

const SERVER_FACTS = `
  select current_setting('server_version_num')::int / 10000 as version,
         current_setting('server_encoding') as encoding,
         coalesce(has_schema_privilege(current_schema(), 'create'), false) as may_create`;

async function checkServer(pool: pg.Pool, url: URL): Promise<void> {
  const where = `${url.host}${url.pathname}`;

  const { rows } = await pool
    .query<{ version: number; encoding: string; may_create: boolean }>(SERVER_FACTS)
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

  if (rows.some(({ encoding }) => encoding !== 'UTF8')) {
    throw new StartError(
      `The database at ${where} cannot hold every language: create it with ENCODING 'UTF8'.`,
    );
  }

  if (rows.some(({ may_create }) => !may_create)) {
    throw new StartError(
      `The user in DATABASE_URL may not create tables at ${where}: make it the owner of that database.`,
    );
  }
}

/** Whether the pool is full or the server away, the caller is told to try again. */
function refuseForNow(error: Error): never {
  throw error.message === POOL_TIMEOUT ? unavailable('busy') : new Outage('database', error);
}

export async function openPostgres(url: string, poolSize = DEFAULT_POOL_SIZE): Promise<Engine> {
  const pool = new pg.Pool({
    connectionString: url,
    max: poolSize,
    connectionTimeoutMillis: LEASE_TIMEOUT_MS,
    // A server that vanishes without a word would otherwise keep its connections for ever.
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    types: columnTypes,
    onConnect: (client) => client.query(PLANNER_SETTINGS),
  });

  pool.on('error', ignore);
  pool.on('connect', (client) => client.on('error', ignore));

  try {
    await checkServer(pool, new URL(url));
  } catch (error) {
    await pool.end();
    throw error;
  }

  const connect = () => pool.connect().catch(refuseForNow);

  return {
    async lease() {
      const client = await connect();

      return { client, release: () => client.release() };
    },

    async hold(name) {
      const client = await connect();
      // Ending the connection frees its lock, as the death of this process would.
      const free = async () => client.release(true);

      try {
        await client.query(`select pg_advisory_lock(${LOCK_KEY})`, [name]);
      } catch (error) {
        await free();
        throw error;
      }

      return free;
    },

    async isHeld(name) {
      const { rows } = await pool.query<{ is_free: boolean }>(
        `select pg_try_advisory_xact_lock_shared(${LOCK_KEY}) as is_free`,
        [name],
      );

      return !rows[0]?.is_free;
    },

    listen: (channel, listener) => listenOn(url, channel, listener),
    close: () => pool.end(),
  };
}
