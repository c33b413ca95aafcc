import { sql } from 'kysely';
import PgBoss from 'pg-boss';

import { type Db, ownerOf } from '../db/database';
import type { Engine } from '../db/engine';
import { bindRole } from '../db/isolation';
import { type Job, queueSchema } from './job';

function executorFor(engine: Engine): PgBoss.Db {
  return {
    async executeSql(text, values) {
      const { client, release } = await engine.lease();

      try {
        return await client.query(text, values);
      } catch (error) {
        // Some of pg-boss's statements open a transaction, which a failure would leave open.
        await client.query('rollback').catch(() => undefined);
        throw error;
      } finally {
        release();
      }
    },
  };
}

async function queueOn(engine: Engine, { supervise }: { supervise: boolean }): Promise<PgBoss> {
  return new PgBoss({
    schema: await queueSchema(ownerOf(engine)),
    db: executorFor(engine),
    schedule: false,
    supervise,
    maintenanceIntervalSeconds: 60,
  });
}

/** Commands enqueue from their own transactions, which may run as a lesser role. */
async function grantAccess(owner: Db): Promise<void> {
  const role = await bindRole(owner);
  if (role === 'none') return;

  const schema = sql.id(await queueSchema(owner));

  await sql`
    grant usage on schema ${schema} to ${sql.id(role)};
    grant select, insert on all tables in schema ${schema} to ${sql.id(role)}`.execute(owner);
}

/** Installs pg-boss and a queue for each job, where they are missing. */
export async function installQueue(engine: Engine, jobs: Pick<Job, 'name'>[]): Promise<void> {
  const queue = await queueOn(engine, { supervise: false });

  // Processes that start together would deadlock over the same tables.
  const free = await engine.hold('queue-install');

  try {
    await queue.start();
    for (const { name } of jobs) await queue.createQueue(name);
    await grantAccess(ownerOf(engine));
  } finally {
    await free();
    await queue.stop({ graceful: false });
  }
}

/** The queue, installed and with its upkeep started. */
export async function openQueue(
  engine: Engine,
  jobs: Job[],
  onError: (error: Error) => void,
): Promise<PgBoss> {
  await installQueue(engine, jobs);

  const queue = await queueOn(engine, { supervise: true });
  queue.on('error', onError);

  return queue.start();
}
