import type { InferType } from 'yup';

import { choice, email, id, object, text, webLink } from '@contract/fields';
import { COUNTRIES } from '@contract/tenant';
import { isTimeZone } from '@contract/time';

import { JOBS } from '../app';
import type { Task } from '../control/task';
import { refuseDemoData } from '../demo/reset';
import { installQueue } from '../jobs/queue';
import { FIRST_LINK_DAYS, foundTenant } from '../modules/setup';

function isSiteAddress(address: string | undefined): boolean {
  const url = URL.parse(address ?? '');

  return url?.href === `${url?.origin}/`;
}

export const INIT_FIELDS = {
  entity: id().required(),
  name: text(80).required(),
  country: choice(COUNTRIES).required(),
  url: webLink().required().test(isSiteAddress),
  admin: email().required(),
  timeZone: text(64).test((zone) => zone === undefined || isTimeZone(zone)),
};

const options = object(INIT_FIELDS);

export type InitOptions = InferType<typeof options>;

export const initTask: Task<InitOptions> = {
  name: 'init',
  options,
  makesDatabase: true,

  async run({ engine, openDatabase, clock }, founding) {
    await refuseDemoData(engine);

    const database = await openDatabase();
    await installQueue(engine, JOBS);

    const link = await database.transact(founding.entity, (db) =>
      foundTenant(db, founding, clock()),
    );

    return {
      exitCode: 0,
      output: [
        `Created tenant ${founding.entity}, ${founding.name}.\n`,
        `Once tequio serve runs, ${founding.admin} sets a password here, within ${FIRST_LINK_DAYS} days:\n\n`,
        `${link}\n`,
      ],
    };
  },
};
