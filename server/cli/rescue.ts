import { Command } from 'commander';
import type { InferType } from 'yup';

import { object } from '@contract/fields';

import { runTask } from '../control/run';
import type { Task } from '../control/task';
import { FIRST_LINK_DAYS, rescueAdmin } from '../modules/setup';
import { readSettings } from '../settings';
import { readAs, readEntity } from './arguments';
import { INIT_FIELDS } from './init-task';

const options = object({ entity: INIT_FIELDS.entity, admin: INIT_FIELDS.admin });

type Options = InferType<typeof options>;

export const rescueTask: Task<Options> = {
  name: 'rescue',
  options,

  async run({ openDatabase, clock }, whom) {
    const database = await openDatabase();
    const link = await database.transact(whom.entity, (db) => rescueAdmin(db, whom, clock()));

    return {
      exitCode: 0,
      output: [
        `${whom.admin} has no second step now, and sets a password here within ${FIRST_LINK_DAYS} days:\n\n`,
        `${link}\n`,
      ],
    };
  },
};

export const rescueCommand = new Command('rescue')
  .description('let a locked-out admin back in: clear their second step, and print a password link')
  .requiredOption('--entity <ID>', 'the tenant', readEntity)
  .requiredOption('--admin <EMAIL>', 'the admin', readAs(INIT_FIELDS.admin, 'an email address'))
  .action(async (whom: Options) => {
    process.exitCode = await runTask(readSettings(process.env), {
      task: rescueTask,
      options: whom,
      output: process.stdout,
    });
  });
