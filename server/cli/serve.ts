import { join } from 'node:path';

import { Command } from 'commander';

import { ownerOf } from '../db/database';
import { storedTenants } from '../db/schema';
import { refuseDemoData } from '../demo/reset';
import { type ClientBuild, readClientBuild } from '../http/page';
import { packagePath } from '../paths';
import { readSettings, type Settings } from '../settings';
import { SETTINGS_HELP, stopOnSignal } from './process';
import { startService } from './service';

export async function serve(settings: Settings, client: ClientBuild): Promise<void> {
  const notes: string[] = [];

  const { port, originAt, stop } = await startService(settings, {
    site: { client },

    async admit(engine) {
      await refuseDemoData(engine);

      if ((await storedTenants(ownerOf(engine))).length === 0)
        notes.push('There is no tenant yet: add one with tequio init.');
    },
  });

  if (!settings.smtpUrl)
    notes.push(`SMTP_URL is not set, so mail only goes to ${join(settings.dataDir, 'mail')}.`);

  stopOnSignal(stop, settings);
  console.log([`Tequio is running at ${originAt(port)}`, ...notes].join('\n'));
}

export const serveCommand = new Command('serve')
  .description('serve the tenants that init has made, migrating the database first')
  .addHelpText('after', SETTINGS_HELP)
  .action(() => serve(readSettings(process.env), readClientBuild(packagePath('dist', 'client'))));
