import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';

import { sql } from 'kysely';

import { profileApi } from '@contract/api/profile';
import { openJobs } from '@server/app';
import { dump } from '@server/backup/dump';
import { checkBackup, saveBackup, tarIn } from '@server/backup/file';
import { load, refuseNewer } from '@server/backup/load';
import { openDatabase, ownerOf } from '@server/db/database';
import { migrate } from '@server/db/migrate';
import { MIGRATIONS } from '@server/db/migrations';
import { storedTenants } from '@server/db/schema';
import { readDemoTenants } from '@server/demo';
import { seedMissingTenants } from '@server/demo/seed';
import { localFiles } from '@server/files/local';
import { storedName } from '@server/modules/files';
import { createTenant } from '@server/modules/tenant';
import { packagePath } from '@server/paths';

import { dataOf, pngOf, useApp } from '../../support/server';
import { openTestEngine } from '../../support/server/engine';

const app = useApp();
const folder = mkdtempSync(join(tmpdir(), 'tequio-backup-'));
const [demo] = readDemoTenants(packagePath('tenants'));
const quietly = () => undefined;
const engines = [];
let made = 0;

const newPath = () => join(folder, String((made += 1)));

afterEach(() => Promise.all(engines.splice(0).map((engine) => engine.close())));
afterAll(() => rmSync(folder, { recursive: true }));

async function emptyTarget() {
  const filesDir = newPath();
  const engine = await openTestEngine();
  engines.push(engine);

  return { engine, filesDir, files: localFiles(filesDir) };
}

const tarOf = ({ engine = app.engine, files = app.seeding.files } = {}) =>
  dump({ engine, files, storedName, now: new Date() });

async function backUp(source?) {
  const path = newPath();

  return { path, ...(await saveBackup(path, tarOf(source), quietly)) };
}

const restore = ({ path, manifest }, target) =>
  load({ ...target, manifest, tar: tarIn(path), progress: quietly });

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

async function memberWithPhoto() {
  const tenant = await app.tenant();
  const member = await tenant.member();

  await dataOf(
    member.call(profileApi.saveTalent, {
      title: 'NULL \\ "null" {,} 🌳',
      image: await pngOf(300, 300),
    }),
  );

  return { tenant, member };
}

describe('an archive', () => {
  let backup;

  beforeAll(async () => {
    await memberWithPhoto();
    backup = await backUp();
  });

  const flipped = (bytes: Buffer, at: number) => bytes.fill(bytes[at] ^ 1, at, at + 1);
  const inside = (change) => (bytes) => gzipSync(change(gunzipSync(bytes)));

  test('is for its owner’s eyes only', () => {
    expect(statSync(backup.path).mode & 0o777).toBe(0o600);
  });

  test.each([
    ['empty', () => ''],
    ['cut in half', (bytes) => bytes.subarray(0, bytes.length / 2)],
    ['short of its last byte', (bytes) => bytes.subarray(0, -1)],
    ['changed in one bit', (bytes) => flipped(bytes, 900)],
    ['not an archive', () => gzipSync('Legajo;Nombre\n'.repeat(99))],
    ['edited and packed again', inside((tar) => flipped(tar, tar.indexOf('NULL')))],
    ['without its checksums', inside((tar) => tar.subarray(0, tar.indexOf('SHA256SUMS')))],
    ['cut inside a file', inside((tar) => tar.subarray(0, tar.indexOf('files/1/') + 520))],
  ])('that is %s is refused', async (_, damage) => {
    const path = newPath();
    writeFileSync(path, damage(readFileSync(backup.path)));

    await expect(checkBackup(path, quietly)).rejects.toThrow('no whole Tequio backup');
  });

  test('of a newer version is refused', () => {
    const migrations = [...backup.manifest.migrations, '999-future'];

    expect(() => refuseNewer({ ...backup.manifest, migrations })).toThrow('from a newer Tequio');
  });

  test('is refused by a database that holds a tenant', async () => {
    await expect(restore(backup, { engine: app.engine })).rejects.toThrow('holds tenant');
  });

  test('whose files cannot be stored leaves no tenant, and can be tried again', async () => {
    const target = await emptyTarget();
    const files = { write: () => Promise.reject(new Error('No room.')) };

    await expect(restore(backup, { ...target, files })).rejects.toThrow('No room.');
    expect(await storedTenants(ownerOf(target.engine))).toEqual([]);

    await restore(backup, target);
    expect(await storedTenants(ownerOf(target.engine))).toHaveLength(1);
  });
});

test('every table and file of every tenant comes back equal, and pending jobs still run', async () => {
  await seedMissingTenants(app.seeding, [demo], quietly);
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

test('a backup of an older version is migrated after it is loaded', async () => {
  const [old, target] = [await emptyTarget(), await emptyTarget()];
  const names = Object.keys(MIGRATIONS);

  await migrate(ownerOf(old.engine), names.slice(0, -1));
  await createTenant(ownerOf(old.engine), demo, { hosts: ['old.test'], isDemo: false });

  const backup = await backUp(old);
  expect(backup.manifest.migrations).toEqual(names.slice(0, -1));

  await openDatabase(target.engine);
  await restore(backup, target);

  expect(await migrate(ownerOf(target.engine))).toEqual([]);
  expect(await storedTenants(ownerOf(target.engine))).toEqual([{ id: 3612, is_demo: false }]);
});

test('a file that is deleted during a backup is in it, and its removal waits', async () => {
  const { tenant, member } = await memberWithPhoto();
  const { files } = app.seeding;
  let deleted;

  async function read(name: string) {
    deleted ??= dataOf(member.call(profileApi.saveTalent, { remove_image: true })).then(() =>
      app.jobs.runDue(),
    );
    await deleted;

    return files.read(name);
  }

  expect((await backUp({ files: { read } })).missing).toEqual([]);
  expect(await tenant.rows('files')).toMatchObject([
    { is_discarded: true },
    { is_discarded: true },
  ]);

  await sql`do $$ begin
    execute format('update %I.job set start_after = now() - interval ''1 s''', current_schema() || '_jobs');
  end $$`.execute(ownerOf(app.engine));
  await app.jobs.runDue();

  expect(await tenant.rows('files')).toEqual([]);
});

test('a file that the storage has lost is named, and the rest is saved', async () => {
  const { tenant } = await memberWithPhoto();
  const [{ name }] = await tenant.rows('files');
  await app.seeding.files.remove(storedName(tenant.id, name));

  const { path } = await backUp();

  expect((await checkBackup(path, quietly)).missing).toEqual([storedName(tenant.id, name)]);
});

test('a backup that fails or is abandoned leaves no file, and lets go of the database', async () => {
  const before = readdirSync(folder);
  const read = async () => Readable.from([Buffer.from('?')]);

  await expect(backUp({ files: { read } })).rejects.toThrow('holds 1 bytes');
  expect(readdirSync(folder)).toEqual(before);

  for await (const chunk of tarOf()) if (chunk.includes('rows/')) break;

  expect((await buffer(tarOf())).includes('SHA256SUMS')).toBe(true);
});
