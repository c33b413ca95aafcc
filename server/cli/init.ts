import { Command } from 'commander';

import { COUNTRIES } from '@contract/tenant';

import { runTask } from '../control/run';
import { readSettings } from '../settings';
import { readAs, readEntity } from './arguments';
import { INIT_FIELDS, type InitOptions, initTask } from './init-task';

const HELP = `
Run it again to add another tenant, at another host name. It works on the database that DATA_DIR or
DATABASE_URL names, also while its server runs. The admin changes all else in the back office.`;

const { name, country, url, admin, timeZone } = INIT_FIELDS;

export const initCommand = new Command('init')
  .description('create an empty tenant, and print the link with which its admin sets a password')
  .requiredOption('--entity <ID>', 'a number for the tenant', readEntity)
  .requiredOption('--name <NAME>', 'the company', readAs(name, 'a name of up to 80 characters'))
  .requiredOption(
    '--country <CODE>',
    COUNTRIES.join(' or '),
    readAs(country, COUNTRIES.join(' or ')),
  )
  .requiredOption(
    '--url <URL>',
    'the address that people will open',
    readAs(url, 'an address without a path, such as https://voluntariado.example.com'),
  )
  .requiredOption('--admin <EMAIL>', 'the first admin', readAs(admin, 'an email address'))
  .option(
    '--time-zone <ZONE>',
    'where its days begin and end (that of the country’s capital)',
    readAs(timeZone, 'a time zone, such as America/Monterrey'),
  )
  .addHelpText('after', HELP)
  .action(async (options: InitOptions) => {
    process.exitCode = await runTask(readSettings(process.env), {
      task: initTask,
      options,
      output: process.stdout,
    });
  });
