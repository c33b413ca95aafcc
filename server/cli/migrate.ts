import { Command } from 'commander';

import { object } from '@contract/fields';

import { JOBS } from '../app';
import { runTask } from '../control/run';
import type { Task } from '../control/task';
import { ownerOf } from '../db/database';
import { migrate } from '../db/migrate';
import { installQueue } from '../jobs/queue';
import { readSettings } from '../settings';

export const migrateTask: Task<object> = {
  name: 'migrate',
  options: object({}),
  makesDatabase: true,

  async run({ engine }) {
    const applied = await migrate(ownerOf(engine));
    await installQueue(engine, JOBS);

    return {
      exitCode: 0,
      output: [...applied.map((name) => `Applied ${name}\n`), 'The database is up to date.\n'],
    };
  },
};

export const migrateCommand = new Command('migrate')
  .description('bring the database up to date, as serve also does when it starts')
  .action(async () => {
    process.exitCode = await runTask(readSettings(process.env), {
      task: migrateTask,
      options: {},
      output: process.stdout,
    });
  });
