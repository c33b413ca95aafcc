import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

import type { Database } from '../db/database';
import { digest } from '../db/secrets';
import { countJobs } from '../jobs/job';
import { unauthenticated } from '../refusal';

const BUCKETS_SECONDS = [0.01, 0.05, 0.1, 0.25, 1, 2.5, 10];

/** Prometheus metrics for whoever holds the token. Labels are patterns and kinds, never anyone's data. */
export function serveMetrics(app: FastifyInstance, database: Database, token: string): void {
  const register = new Registry();
  const registers = [register];

  collectDefaultMetrics({ register });

  const requests = new Histogram({
    name: 'tequio_request_seconds',
    help: 'How long requests took',
    labelNames: ['method', 'route', 'status'],
    buckets: BUCKETS_SECONDS,
    registers,
  });

  const databaseUp = new Gauge({
    name: 'tequio_database_up',
    help: 'Whether this process reaches the database',
    registers,
  });

  const jobs = new Gauge({
    name: 'tequio_jobs',
    help: 'Jobs of all processes that wait, run or have lately failed',
    labelNames: ['job', 'state'],
    registers,
  });

  app.addHook('onResponse', async ({ method, routeOptions }, reply) => {
    const labels = { method, route: routeOptions.url ?? 'unknown', status: reply.statusCode };

    requests.observe(labels, reply.elapsedTime / 1000);
  });

  app.get('/metrics', async (request, reply) => {
    if (digest(request.headers.authorization ?? '') !== digest(`Bearer ${token}`))
      throw unauthenticated('metrics_token');

    const counts = await database.transact(null, countJobs).catch(() => undefined);

    databaseUp.set(counts ? 1 : 0);
    jobs.reset();
    for (const { count, ...labels } of counts ?? []) jobs.set(labels, count);

    reply.type(register.contentType).header('cache-control', 'no-store');

    return register.metrics();
  });
}
