import { buffer } from 'node:stream/consumers';

import type { InferType } from 'yup';

import { boolean, choice, id, object, string } from '@contract/fields';
import { IMPORT_KINDS, IMPORT_LIMITS } from '@contract/rules/imports';

import { SYSTEM } from '../actor';
import type { Task } from '../control/task';
import { createTx } from '../db/tx';
import { limited } from '../files/incoming';
import { importAtOnce } from '../modules/roster';
import { findPublicTenant } from '../modules/tenant';
import { Refusal } from '../refusal';
import { StartError } from '../start-error';
import { refusalAsJson, reportAsJson, reportAsText, wordRefusal } from './import-report';

const options = object({
  kind: choice(IMPORT_KINDS).required(),
  name: string().required(),
  entity: id().required(),
  sheet: string(),
  monthFirst: boolean(),
  dryRun: boolean(),
  json: boolean(),
  skipErrors: boolean(),
  deactivateMissing: boolean(),
});

export type ImportOptions = InferType<typeof options>;

export const importTask: Task<ImportOptions> = {
  name: 'import',
  options,

  async run({ openDatabase, clock, input, signal }, { kind, name, entity, sheet, json, ...flags }) {
    const database = await openDatabase();
    const tenant = await database.transact(null, (db) => findPublicTenant(db, entity));
    if (!tenant) throw new StartError(`There is no tenant ${entity}: correct --entity.`);

    try {
      const report = await importAtOnce(
        (work) => database.transact(entity, (db) => work(createTx(db, tenant, clock()))),
        SYSTEM,
        {
          kind,
          name,
          signal,
          bytes: await buffer(limited({ name, chunks: input }, IMPORT_LIMITS.bytes)),
          choices: { sheet, date_order: flags.monthFirst ? 'month-first' : undefined },
          isDryRun: flags.dryRun ?? false,
          reportsLines: json,
          skip_errors: flags.skipErrors,
          deactivate_missing: flags.deactivateMissing,
        },
      );

      const show = json ? reportAsJson : reportAsText;

      return {
        exitCode: report.counts.faulty > 0 && !flags.skipErrors ? 1 : 0,
        output: show(report, { tenant, kind, ...flags }),
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (!json) throw new StartError(wordRefusal(tenant, error.reason));

      return { exitCode: 1, output: refusalAsJson(error.reason, { tenant, kind }) };
    }
  },
};
