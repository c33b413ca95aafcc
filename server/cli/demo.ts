import { Command } from 'commander';

import { startDemo } from '../demo';
import { readClientBuild } from '../http/page';
import { packagePath } from '../paths';
import { readSettings } from '../settings';
import { SETTINGS_HELP, stopOnSignal } from './process';

export const demoCommand = new Command('demo')
  .description('serve five fictional tenants, seeding them on the first run')
  .option('--reset', 'erase the demo’s data and seed it afresh')
  .addHelpText('after', SETTINGS_HELP)
  .action(async ({ reset = false }: { reset?: boolean }) => {
    const settings = readSettings(process.env);
    const demo = await startDemo(settings, {
      reset,
      client: readClientBuild(packagePath('dist', 'client')),
      tenantsDir: packagePath('tenants'),
    });

    stopOnSignal(demo.stop, settings);
    console.log(demo.welcome);
  });
