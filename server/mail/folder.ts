import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

import { localFiles } from '../files/local';
import type { Mailer, Message } from './mailer';

export type KeptMessage = Message & { id: string; date: string };

/** Stands in for a mail server: each message becomes a JSON file, named so that they sort by time. */
export function folderMailer(folder: string): Mailer {
  const files = localFiles(folder);

  return {
    send(message) {
      const kept: KeptMessage = {
        ...message,
        id: `${Date.now()}-${randomUUID()}`,
        date: new Date().toISOString(),
      };

      return files.write(`${kept.id}.json`, Buffer.from(JSON.stringify(kept, null, 2)));
    },
  };
}

export async function readLatestMail(folder: string, count: number): Promise<KeptMessage[]> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  const latest = names
    .filter((name) => name.endsWith('.json'))
    .sort()
    .reverse()
    .slice(0, count);

  return Promise.all(
    latest.map(async (name) => JSON.parse(await readFile(join(folder, name), 'utf8'))),
  );
}
