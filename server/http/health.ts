import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';

import type { Database } from '../db/database';
import { unavailable } from '../refusal';

/** `/livez` says whether to restart the process, and `/healthz` whether to send it requests. */
export function serveHealth(
  app: FastifyInstance,
  database: Database,
  draining?: AbortSignal,
): void {
  app.get('/livez', async () => ({ status: 'ok' }));

  app.get('/healthz', async () => {
    if (draining?.aborted) throw unavailable('stopping');

    await database.transact(null, (db) => sql`select 1`.execute(db));

    return { status: 'ok' };
  });
}
