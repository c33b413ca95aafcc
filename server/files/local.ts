import { existsSync } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

import { MEGABYTE } from '@contract/bytes';
import { HOUR_MS } from '@contract/time';

import { DEFAULT_UPLOAD_MB } from '../settings';
import { errorCodeOf } from '../start-error';
import type { FileStore } from './store';

const ABANDONED_AFTER_MS = HOUR_MS;

/** Removes what a process was writing when it was killed. Another may still be writing a recent one. */
async function removeAbandoned(directory: string): Promise<void> {
  for (const name of (await readdir(directory)).filter((each) => each.endsWith('.part'))) {
    const path = join(directory, name);
    const written = await stat(path).catch(() => undefined);

    if (written && Date.now() - written.mtimeMs > ABANDONED_AFTER_MS)
      await rm(path, { force: true });
  }
}

/** Files in a folder of this machine. */
export function localFiles(folder: string, maxMegabytes = DEFAULT_UPLOAD_MB): FileStore {
  const tidiedAt = new Map<string, number>();

  async function prepare(directory: string): Promise<void> {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    if (Date.now() - (tidiedAt.get(directory) ?? 0) < ABANDONED_AFTER_MS) return;

    tidiedAt.set(directory, Date.now());
    await removeAbandoned(directory);
  }

  function pathOf(name: string): string {
    if (!/^[\w-]+(\/[\w-]+)*(\.\w+)?$/.test(name))
      throw new Error('A file name must be a generated one.');

    return join(folder, name);
  }

  return {
    maxBytes: maxMegabytes * MEGABYTE,

    async write(name, content) {
      const path = pathOf(name);
      const unfinished = `${path}.part`;

      try {
        await prepare(dirname(path));
        await writeFile(unfinished, content, { flush: true });
        await rename(unfinished, path);
      } finally {
        await rm(unfinished, { force: true });
      }
    },

    async read(name, range) {
      try {
        return (await open(pathOf(name))).createReadStream(range);
      } catch (error) {
        if (errorCodeOf(error) === 'ENOENT') return undefined;
        throw error;
      }
    },

    async list(inner) {
      const directory = pathOf(inner);
      const listed = [];

      for (const name of existsSync(directory) ? await readdir(directory) : []) {
        const written = await stat(join(directory, name)).catch(() => undefined);

        if (written?.isFile() && /^[\w-]+\.\w+$/.test(name))
          listed.push({ name, writtenAt: written.mtime });
      }

      return listed;
    },

    remove: (name) => rm(pathOf(name), { force: true }),
  };
}
