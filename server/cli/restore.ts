import { Command } from 'commander';

import { JOBS } from '../app';
import type { Manifest } from '../backup/contents';
import { checkBackup, tarIn } from '../backup/file';
import { load, refuseNewer } from '../backup/load';
import { openEngine } from '../db/database';
import { openFiles } from '../files/open';
import { installQueue } from '../jobs/queue';
import { readSettings, type Settings } from '../settings';
import { describeBackup, describeMissing, withProgress } from './progress';

const HELP = `
It reads the whole archive before it writes anything, and refuses a database that holds a tenant.
The engine and the storage may differ from those that were backed up. Stop every server first.`;

async function restore(settings: Settings, path: string, manifest: Manifest): Promise<void> {
  const files = await openFiles(settings);
  const engine = await openEngine(settings);

  try {
    await withProgress('Restoring', (progress) =>
      load({ engine, files, manifest, progress, tar: tarIn(path) }),
    );
    await installQueue(engine, JOBS);
  } finally {
    await engine.close();
  }
}

export const restoreCommand = new Command('restore')
  .description('fill an empty database from a backup')
  .argument('<FILE>')
  .option('--check', 'only check the archive')
  .addHelpText('after', HELP)
  .action(async (path: string, { check }: { check?: boolean }) => {
    const settings = readSettings(process.env);
    const summary = await withProgress('Checking', (progress) => checkBackup(path, progress));
    const { manifest } = summary;

    refuseNewer(manifest);
    if (!check) await restore(settings, path, manifest);

    const verdict = check ? 'The archive is whole, with' : 'Restored';
    console.log(`${verdict} ${describeBackup(summary)}, as of ${manifest.created_at}.`);
    if (summary.missing.length > 0) console.log(`${describeMissing(summary)}.`);
  });
