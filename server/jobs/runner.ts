import { setTimeout as sleep } from 'node:timers/promises';

import type { FastifyBaseLogger } from 'fastify';
import type PgBoss from 'pg-boss';

import type { Database } from '../db/database';
import type { Engine } from '../db/engine';
import { type Clock, inTenantOf } from '../db/tx';
import type { FileStore } from '../files/store';
import type { Mailer } from '../mail/mailer';
import { isRush } from '../rush';
import { type Job, type JobData, type JobRun, NotYet, retryPolicyOf } from './job';
import { openQueue } from './queue';
import { type Routine, runIfDue } from './routine';

const POLL_MS = 1000;
const ROUTINES_MS = 30_000;
const NOT_YET_SECONDS = 60;

/** In a rush for seats, each job waits this long: mailing the first would slow the line of the rest. */
const GIVE_WAY_MS = 500;

/** How many jobs of one kind run before the other kinds get their turn. */
const TURN = 20;

export interface RunnerServices {
  engine: Engine;
  database: Database;
  mailer: Mailer;
  files: FileStore;
  clock: Clock;
  log: FastifyBaseLogger;
}

export interface Runner {
  /** Runs every job whose time has come, and resolves when none is left. */
  runDue(): Promise<void>;
  /** Runs the routines that are due, in these tenants or else in all. */
  runRoutines(tenantIds?: number[]): Promise<void>;
  /** Keeps doing both until `stop`. */
  start(): void;
  stop(): Promise<void>;
}

/** A backup copies files after it has read their rows, so none may go until it ends. */
function sparedDuringBackups({ engine, files }: RunnerServices): FileStore {
  return {
    ...files,
    async remove(name) {
      if (await engine.isHeld('backup')) throw new NotYet('A backup is under way.');

      await files.remove(name);
    },
  };
}

export async function openRunner(
  { jobs, routines }: { jobs: Job[]; routines: Routine[] },
  services: RunnerServices,
): Promise<Runner> {
  const { engine, database, mailer, clock, log } = services;
  const files = sparedDuringBackups(services);

  const report = (error: unknown) => log.error({ err: error }, 'job queue failed');
  const queue = await openQueue(engine, jobs, report);
  const stopping = new AbortController();
  let polling: Promise<unknown> | undefined;

  const inTenant = inTenantOf(database, clock);

  async function attempt(
    job: Job,
    { id, data, retryCount, retryLimit }: PgBoss.JobWithMetadata<JobData>,
  ) {
    const transact: JobRun['transact'] = (work) => inTenant(data.tenantId, work);

    try {
      await job.run(
        { mailer, files, transact, isLastAttempt: retryCount >= retryLimit },
        data.subjectId,
      );
      await queue.complete(job.name, id);
    } catch (error) {
      if (error instanceof NotYet) {
        await queue.send(job.name, data, { ...retryPolicyOf(job), startAfter: NOT_YET_SECONDS });

        return queue.complete(job.name, id);
      }

      log.warn({ err: error, job: job.name, tenant: data.tenantId }, 'job failed');
      await queue.fail(job.name, id);
    }
  }

  // One job at a time instead of pg-boss's batches, so that each succeeds or fails alone.
  async function takeTurn(job: Job): Promise<number> {
    let done = 0;

    while (done < TURN && !stopping.signal.aborted) {
      if (isRush()) await sleep(GIVE_WAY_MS);

      const [due] = await queue.fetch<JobData>(job.name, { includeMetadata: true });
      if (!due) break;

      await attempt(job, due);
      done += 1;
    }

    return done;
  }

  async function runDue(chosen = jobs): Promise<void> {
    for (let done = 1; done > 0;) {
      done = 0;
      for (const job of chosen) done += await takeTurn(job);
    }
  }

  async function allTenantIds(): Promise<number[]> {
    const tenants = await database.transact(null, (db) =>
      db.selectFrom('tenants').select('id').execute(),
    );

    return tenants.map(({ id }) => id);
  }

  async function runRoutines(tenantIds?: number[]): Promise<void> {
    for (const tenantId of tenantIds ?? (await allTenantIds())) {
      for (const routine of routines) {
        await inTenant(tenantId, (tx) => runIfDue(tx, routine)).catch((err) =>
          log.error({ err, routine: routine.name, tenant: tenantId }, 'routine failed'),
        );
      }
    }
  }

  async function repeat(work: () => Promise<void>, pauseMs: number): Promise<void> {
    while (!stopping.signal.aborted) {
      await work().catch(report);
      await sleep(pauseMs, undefined, { signal: stopping.signal }).catch(() => undefined);
    }
  }

  return {
    runDue: () => runDue(),
    runRoutines,
    start() {
      const long = jobs.filter(({ isLong }) => isLong);
      const short = jobs.filter(({ isLong }) => !isLong);

      polling ??= Promise.all([
        repeat(() => runDue(short), POLL_MS),
        repeat(() => runDue(long), POLL_MS),
        repeat(runRoutines, ROUTINES_MS),
      ]);
    },
    async stop() {
      stopping.abort();
      await polling;
      await queue.stop({ graceful: false });
    },
  };
}
