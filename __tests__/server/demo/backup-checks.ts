import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

import { sql } from 'kysely';

import { openJobs } from '@server/app';
import { openDatabase, ownerOf } from '@server/db/database';
import { storedTenants } from '@server/db/schema';

import { dataOf } from '../../support/server';
import { useBackups } from '../backup/scene';

/** Everything in a database, read without the backup's own idea of what there is. */
async function contentsOf(engine) {
  const owner = ownerOf(engine);
  const database = await openDatabase(engine);
  const query = async (db, statement) => (await statement.execute(db)).rows;

  const tables = await query(
    owner,
    sql`select tablename from pg_tables where schemaname = current_schema() and tablename !~ '^kysely'`,
  );

  const contents = {
    sequences: await query(
      owner,
      sql`select sequencename, last_value from pg_sequences where schemaname = current_schema() order by 1`,
    ),
    triggers: await query(
      owner,
      sql`select relname, tgname, tgenabled from pg_trigger join pg_class on pg_class.oid = tgrelid
        where not tgisinternal and relnamespace = current_schema()::regnamespace order by 1, 2`,
    ),
  };

  for (const { id } of await storedTenants(owner)) {
    await database.transact(id, async (db) => {
      for (const { tablename } of tables) {
        contents[`${id} ${tablename}`] = await query(
          db,
          sql`select each::text from ${sql.id(tablename)} as each order by 1`,
        );
      }
    });
  }

  return contents;
}

const filesIn = (root: string) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true })
      .filter((name) => statSync(join(root, name)).isFile())
      .map((name) => [name, readFileSync(join(root, name), 'base64')]),
  );

/** Backing up a programme that has something in nearly every table. */
export function checkBackup(app) {
  const { emptyTarget, backUp, restore, memberWithPhoto } = useBackups(app);

  test('every table and file of every tenant comes back equal, and pending jobs still run', async () => {
    await app.deliverMail();

    const { tenant, member } = await memberWithPhoto();
    await dataOf(tenant.visitor().post('sendResetLinkEmail', { email: member.email }));

    const target = await emptyTarget();
    await restore(await backUp(), target);

    const contents = await contentsOf(app.engine);
    expect(contents['3612 hour_entries'].length).toBeGreaterThan(0);
    expect(await contentsOf(target.engine)).toEqual(contents);
    expect(filesIn(target.filesDir)).toEqual(filesIn(app.filesDir));

    const sent = [];
    const jobs = await openJobs({
      ...target,
      database: await openDatabase(target.engine),
      mailer: { send: async ({ to }) => void sent.push(to.address) },
      clock: app.clock.now,
      log: app.server.log,
    });
    await jobs.runDue().finally(jobs.stop);

    expect(sent).toEqual([member.email]);
  }, 240_000);
}
