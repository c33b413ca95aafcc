import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';

import { MEGABYTE } from '@contract/bytes';
import { openS3 } from '@server/files/s3';
import { found } from '@server/refusal';
import { readSettings } from '@server/settings';

import { foundCompany, photoForm } from './company';
import { startSeaweed } from './seaweed';
import type { Drill } from './yard';

async function* arriving(bytes: Buffer, failure?: Error): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += 70_000)
    yield bytes.subarray(start, start + 70_000);

  if (failure) throw failure;
}

/** What every store of files promises, at sizes around that of one part. */
async function checkStore(seaweed: Awaited<ReturnType<typeof startSeaweed>>): Promise<void> {
  const files = await openS3(found(readSettings(seaweed.env).s3), 100);
  const read = async (...asked: Parameters<typeof files.read>) =>
    buffer(found(await files.read(...asked)));

  for (const size of [0, 1, 8 * MEGABYTE, 16 * MEGABYTE + 1]) {
    const bytes = randomBytes(size);

    await files.write('9/video.mp4', arriving(bytes));
    assert.ok(bytes.equals(await read('9/video.mp4')), `${size} bytes came back changed`);

    if (size > 1) {
      const range = { start: size - 10, end: size - 2 };
      assert.deepEqual(await read('9/video.mp4', range), bytes.subarray(-10, -1));
    }
  }

  const hungUp = new Error('The sender hung up.');
  await assert.rejects(
    files.write('9/cut.mp4', arriving(randomBytes(9 * MEGABYTE), hungUp)),
    hungUp,
  );
  assert.deepEqual(await seaweed.unfinishedUploads(), []);
  assert.deepEqual(
    (await files.list('9')).map(({ name }) => name),
    ['video.mp4'],
  );

  await files.remove('9/video.mp4');
  await files.remove('9/video.mp4');
  assert.equal(await files.read('9/video.mp4'), undefined);
}

export const storageDown: Drill = async (yard) => {
  const seaweed = await startSeaweed(yard);
  await checkStore(seaweed);

  const env = { ...seaweed.env, DATA_DIR: yard.folder() };
  await assert.rejects(
    yard.serve({ ...env, S3_SECRET_ACCESS_KEY: 'wrong' }),
    /Cannot use the bucket/,
  );

  const { url } = await yard.serve(env);
  const admin = await foundCompany(yard, env, url);
  const setPhoto = async () => admin.call(url, 'profile/talents', await photoForm());
  const photoPath = async () => (await admin.succeed(url, 'session')).data[0].talent.image;

  await setPhoto();
  const first = await photoPath();
  const photo = await admin.download(url, first);
  assert.ok(!readdirSync(env.DATA_DIR).includes('files'));

  const archive = join(yard.folder(), 'backup.tar.gz');
  await yard.tequio(env, 'backup', archive);
  await seaweed.stop();

  assert.equal((await setPhoto()).outcome, '503 storage_away');
  assert.equal(await photoPath(), first);
  await admin.succeed(url, 'admin/activities', { title: 'Sin archivos' });
  await assert.rejects(yard.tequio(env, 'backup', `${archive}.2`));

  await seaweed.start();
  assert.equal((await setPhoto()).outcome, '200');

  // Into the bucket again, from which the first photo has to be gone for this to prove anything.
  const files = await openS3(found(readSettings(env).s3), 100);
  await files.remove(first.replace(/^.*\/(\d+)\/files/, '$1'));

  const restored = { ...env, DATA_DIR: yard.folder() };
  await yard.tequio(restored, 'restore', archive);
  assert.deepEqual(await admin.download((await yard.serve(restored)).url, first), photo);

  return 'S3 kept whole files, refused an upload with 503 while away, and took a restore';
};
