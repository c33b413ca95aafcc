import { sql } from 'kysely';
import PgBoss from 'pg-boss';

import { ownerOf } from '../db/database';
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

/** Installs pg-boss and a queue for each job where they are missing, and starts its upkeep. */
export async function openQueue(
  engine: Engine,
  jobs: Job[],
  onError: (error: Error) => void,
): Promise<PgBoss> {
  const owner = ownerOf(engine);
  const schema = await queueSchema(owner);

  const queue = new PgBoss({
    schema,
    db: executorFor(engine),
    schedule: false,
    maintenanceIntervalSeconds: 60,
  });
  queue.on('error', onError);

  await queue.start();
  for (const { name } of jobs) await queue.createQueue(name);

  // Commands enqueue from their own transactions, which may run as a lesser role.
  const role = await bindRole(owner);

  if (role !== 'none') {
    await sql`
      grant usage on schema ${sql.id(schema)} to ${sql.id(role)};
      grant select, insert on all tables in schema ${sql.id(schema)} to ${sql.id(role)}`.execute(
      owner,
    );
  }

  return queue;
}
