import { open } from 'node:fs/promises';
import { basename } from 'node:path';

import { Command } from 'commander';

import { MAX_FILE_NAME } from '@contract/api/admin/imports';
import { MEGABYTE } from '@contract/bytes';
import { IMPORT_LIMITS, type ImportKind } from '@contract/rules/imports';

import { runTask } from '../control/run';
import { readSettings } from '../settings';
import { errorCodeOf, StartError } from '../start-error';
import { readEntity } from './arguments';
import { type ImportOptions, importTask } from './import-task';

const HELP = `
FILE is a CSV, TSV or XLSX of at most ${IMPORT_LIMITS.rows.toLocaleString('en')} rows and ${IMPORT_LIMITS.bytes / MEGABYTE} MB. Any fault exits 1 and
writes nothing, unless --skip-errors is given. Nobody is mailed.

It works on the database that DATA_DIR or DATABASE_URL names, also while its server runs.`;

async function openFile(path: string) {
  const file = await open(path).catch((error) => {
    throw new StartError(`Cannot read ${path} (${errorCodeOf(error)}): check its name.`);
  });

  if ((await file.stat()).isDirectory()) throw new StartError(`${path} is a folder: name a file.`);

  // One byte over the limit is enough to refuse it.
  return file.createReadStream({ end: IMPORT_LIMITS.bytes });
}

function importCommand(kind: ImportKind, description: string): Command {
  return new Command('import')
    .description(description)
    .argument('<FILE>')
    .requiredOption('--entity <ID>', 'the tenant', readEntity)
    .option('--sheet <NAME>', 'the sheet of a workbook (the one whose headings are best known)')
    .option('--month-first', 'read 01/02/2025 as 2 January, unless the file shows otherwise')
    .option('--dry-run', 'say what would change, and write nothing')
    .option('--json', 'print the counts, the rows as read and the faults as JSON')
    .option('--skip-errors', 'import the sound rows of a file that has faulty ones')
    .addHelpText('after', HELP)
    .action(async (path: string, flags: Omit<ImportOptions, 'kind' | 'name'>) => {
      process.exitCode = await runTask(readSettings(process.env), {
        task: importTask,
        options: { ...flags, kind, name: basename(path).slice(0, MAX_FILE_NAME).toWellFormed() },
        input: await openFile(path),
        output: process.stdout,
      });
    });
}

export const rosterCommand = new Command('roster')
  .description('the staff list')
  .addCommand(
    importCommand('roster', 'add and update employees from the file that HR sends').option(
      '--deactivate-missing',
      'deactivate the employees whom the file lacks, admins aside',
    ),
  );

export const hoursCommand = new Command('hours')
  .description('volunteer hours')
  .addCommand(importCommand('hours', 'add past hours, as validated, from a spreadsheet'));
