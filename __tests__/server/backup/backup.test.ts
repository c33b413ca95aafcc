import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';

import { sql } from 'kysely';

import { profileApi } from '@contract/api/profile';
import { checkBackup } from '@server/backup/file';
import { refuseNewer } from '@server/backup/load';
import { openDatabase, ownerOf } from '@server/db/database';
import { migrate } from '@server/db/migrate';
import { MIGRATIONS } from '@server/db/migrations';
import { storedTenants } from '@server/db/schema';
import { readDemoTenants } from '@server/demo';
import { storedName } from '@server/modules/files';
import { createTenant } from '@server/modules/tenant';
import { packagePath } from '@server/paths';

import { dataOf, useApp } from '../../support/server';
import { quietly, useBackups } from './scene';

const app = useApp();
const { folder, newPath, emptyTarget, tarOf, backUp, restore, memberWithPhoto } = useBackups(app);
const [demo] = readDemoTenants(packagePath('tenants'));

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
