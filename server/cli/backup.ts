import { existsSync } from 'node:fs';
import { PassThrough } from 'node:stream';

import { Command } from 'commander';

import { object } from '@contract/fields';

import type { Progress, Summary } from '../backup/contents';
import { dump } from '../backup/dump';
import { saveBackup } from '../backup/file';
import { runTask } from '../control/run';
import type { Task } from '../control/task';
import { ownerOf } from '../db/database';
import { storedTenants } from '../db/schema';
import { storedName } from '../modules/files';
import { readSettings, type Settings } from '../settings';
import { StartError } from '../start-error';
import { describeBackup, describeMissing, withProgress } from './progress';

const HELP = `
FILE is a .tar.gz of every tenant's rows and files, the pending jobs and the server's secrets. It is
not encrypted: guard it like the database. The server may go on running.`;

export const backupTask: Task<object> = {
  name: 'backup',
  options: object({}),

  async run({ engine, openFiles, clock }) {
    if ((await storedTenants(ownerOf(engine))).length === 0)
      throw new StartError('This database holds no tenant: check DATA_DIR and DATABASE_URL.');

    return {
      exitCode: 0,
      output: dump({ engine, storedName, files: await openFiles(), now: clock() }),
    };
  },
};

async function backUp(settings: Settings, path: string, progress: Progress): Promise<Summary> {
  const tar = new PassThrough();

  // A failure on either side reaches the other through the stream, and is reported by the saving.
  tar.on('error', () => undefined);
  const dumping = runTask(settings, { task: backupTask, options: {}, output: tar }).then(
    () => tar.end(),
    (error) => tar.destroy(error),
  );

  // So that no unfinished file is left behind.
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => tar.destroy(new StartError('Interrupted: nothing was saved.')));

  try {
    return await saveBackup(path, tar, progress);
  } finally {
    tar.destroy(new Error('The backup is over.'));
    await dumping;
  }
}

export const backupCommand = new Command('backup')
  .description('write everything to one archive')
  .argument('<FILE>')
  .addHelpText('after', HELP)
  .action(async (path: string) => {
    const settings = readSettings(process.env);
    if (existsSync(path)) throw new StartError(`${path} exists already: name a new file.`);

    const summary = await withProgress('Saving', (progress) => backUp(settings, path, progress));
    console.log(`Saved ${describeBackup(summary)} to ${path}.`);

    if (summary.missing.length > 0)
      throw new StartError(`${describeMissing(summary)}: check DATA_DIR and the S3 settings.`);
  });
