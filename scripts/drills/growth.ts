import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { foundCompany, photoForm } from './company';
import { startPostgres } from './postgres';
import { startWriters, storedTitles } from './writers';
import type { Drill } from './yard';

/** A running embedded server is backed up under writes, and comes back on PostgreSQL. */
export const growth: Drill = async (yard) => {
  const small = { DATA_DIR: yard.folder() };
  const large = { DATA_DIR: yard.folder(), DATABASE_URL: (await startPostgres(yard)).url };
  const archive = join(yard.folder(), 'backup.tar.gz');

  const before = await yard.serve(small);
  const admin = await foundCompany(yard, small, before.url);
  const { data } = await admin.succeed(before.url, 'profile/talents', await photoForm());
  const photo = await admin.download(before.url, data[0].talent.image);

  const writers = startWriters(yard, admin, () => before.url);
  await writers.progress();

  const acknowledged = [...writers.acknowledged];
  await yard.tequio(small, 'backup', archive);
  await writers.verify();
  assert.deepEqual([...writers.outcomes], ['200']);

  writeFileSync(`${archive}.cut`, readFileSync(archive).subarray(0, -100));
  await assert.rejects(yard.tequio(large, 'restore', `${archive}.cut`), /no whole Tequio backup/);
  assert.deepEqual(readdirSync(large.DATA_DIR), []);

  await yard.tequio(large, 'restore', archive);
  await assert.rejects(yard.tequio(large, 'restore', archive), /holds tenant/);

  // With the same token and the same session, which only the same secrets and rows allow.
  const after = await yard.serve(large);
  const titles = await storedTitles(admin, after.url);

  assert.deepEqual(
    acknowledged.filter((title) => !titles.includes(title)),
    [],
  );
  assert.deepEqual(await admin.download(after.url, data[0].talent.image), photo);
  await admin.succeed(after.url, 'admin/activities', { title: 'Después' });

  return `the session, a photo and ${titles.length} drafts moved to PostgreSQL`;
};
