import { CompiledQuery, sql } from 'kysely';
import PgBoss from 'pg-boss';

import type { Db } from '../db/database';
import type { Tx } from '../db/tx';
import type { FileStore } from '../files/store';
import type { Mailer } from '../mail/mailer';

export interface JobRun {
  mailer: Mailer;
  files: FileStore;
  /** If this attempt throws, there will be no other. */
  isLastAttempt: boolean;
  transact<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result>;
}

/** Work that follows a commit. It may run more than once, and is tried again when it throws. */
export interface Job {
  name: string;
  retries: number;
  /** The first wait. Each later one is about twice as long. */
  retryDelaySeconds: number;
  /** It can take minutes, so it runs beside the others and no mail waits for it. */
  isLong?: boolean;
  run(context: JobRun, subjectId: number): Promise<void>;
}

/** Ids only: the queue's tables have no row-level security, and keep what has finished. */
export interface JobData {
  tenantId: number;
  subjectId: number;
}

/** The queue has a schema of its own, beside the one that holds our tables. */
export async function queueSchema(db: Db): Promise<string> {
  const { name } = await db
    .selectNoFrom(sql<string>`current_schema() || '_jobs'`.as('name'))
    .executeTakeFirstOrThrow();

  return name;
}

export async function countJobs(db: Db) {
  const { rows } = await sql<{ job: string; state: string; count: number }>`
    select name as job, state::text, count(*) from ${sql.id(await queueSchema(db), 'job')}
    where state in ('created', 'retry', 'active', 'failed') group by 1, 2`.execute(db);

  return rows;
}

/** A job that cannot run yet. It waits without spending one of its attempts. */
export class NotYet extends Error {}

export const retryPolicyOf = (job: Job) => ({
  retryLimit: job.retries,
  retryDelay: job.retryDelaySeconds,
  retryBackoff: true,
  expireInSeconds: 120,
});

/**
 * Queues a job for each subject. They exist if and only if this transaction commits.
 * Bulk work lets all other work of its kind go first.
 */
export async function enqueue(
  { db, tenant }: Tx,
  job: Job,
  subjectIds: number[],
  { isBulk = false } = {},
): Promise<void> {
  const executeSql = (text: string, values: unknown[]) =>
    db.executeQuery(CompiledQuery.raw(text, values));
  const queue = new PgBoss({ schema: await queueSchema(db), db: { executeSql } });

  await queue.insert(
    subjectIds.map((subjectId) => ({
      name: job.name,
      data: { tenantId: tenant.id, subjectId } satisfies JobData,
      priority: isBulk ? -1 : 0,
      ...retryPolicyOf(job),
    })),
  );
}
