import { createReadStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { pipeline as connect, type Writable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { constants, createGunzip, createGzip } from 'node:zlib';

import { errorCodeOf, StartError } from '../start-error';
import { DamagedArchive } from './archive';
import { type Progress, readBackup, type Summary } from './contents';

export const tarIn = (path: string): AsyncIterable<Buffer> =>
  // Whatever fails on the way also fails the stream that is returned.
  connect(createReadStream(path), createGunzip({ chunkSize: 1 << 18 }), () => undefined);

/** Reads a backup to its end, and writes nothing. */
export async function checkBackup(path: string, progress: Progress): Promise<Summary> {
  try {
    return await readBackup(tarIn(path), progress);
  } catch (error) {
    if (error instanceof StartError || !(error instanceof Error)) throw error;

    throw 'syscall' in error
      ? new StartError(`Cannot read ${path} (${errorCodeOf(error)}): check its name.`)
      : new DamagedArchive(error.message);
  }
}

async function* copiedTo(copy: Writable, source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const chunk of source) {
    await new Promise((resolve, reject) =>
      copy.write(chunk, (error) => (error ? reject(error) : resolve(undefined))),
    );
    yield chunk;
  }

  copy.end();
}

/** Compresses a tar into a file, checking it on the way. The file appears only once it is whole. */
export async function saveBackup(
  path: string,
  tar: AsyncIterable<Buffer>,
  progress: Progress,
): Promise<Summary> {
  const unfinished = `${path}.${process.pid}.part`;

  const cannotWrite = (error: unknown) =>
    new StartError(`Cannot write ${path} (${errorCodeOf(error)}): make room or name another file.`);

  const handle = await open(unfinished, 'wx', 0o600).catch((error) => {
    throw cannotWrite(error);
  });

  const file = handle.createWriteStream({ flush: true });
  // Most of the bytes are photos and videos, which no effort would shrink.
  const gzip = createGzip({ level: constants.Z_BEST_SPEED, chunkSize: 1 << 18 });

  try {
    const [summary] = await Promise.all([
      readBackup(copiedTo(gzip, tar), progress),
      pipeline(gzip, file),
    ]);
    await rename(unfinished, path);

    return summary;
  } catch (error) {
    const failure = file.errored && 'syscall' in file.errored ? cannotWrite(file.errored) : error;

    gzip.destroy();
    await finished(file).catch(() => undefined);
    await rm(unfinished, { force: true });
    throw failure;
  }
}
