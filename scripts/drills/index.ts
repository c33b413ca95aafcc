// `npm run drills -- [drill…] [--short]` breaks real servers on purpose, and checks what is left.
// Each drill starts all that it needs, and touches no database or storage that the environment names.

import { parseArgs } from 'node:util';

import { reportFailure } from '@server/cli/process';
import { StartError } from '@server/start-error';

import { growth } from './growth';
import { killEmbedded, killPostgres } from './kill';
import { mailDown } from './mail-down';
import { fromGit, fromTarball } from './package';
import { postgresRestart } from './postgres-restart';
import { storageDown } from './storage-down';
import { type Drill, withYard } from './yard';

const SHORT_ROUND: Record<string, Drill> = {
  'kill-embedded': killEmbedded,
  'kill-postgres': killPostgres,
  'postgres-restart': postgresRestart,
  growth,
  tarball: fromTarball,
};

const DRILLS = new Map(
  Object.entries({
    ...SHORT_ROUND,
    'mail-down': mailDown,
    'storage-down': storageDown,
    git: fromGit,
  }),
);

function drillNamed(name: string) {
  const run = DRILLS.get(name);
  if (!run)
    throw new StartError(
      `There is no drill "${name}": choose from ${[...DRILLS.keys()].join(', ')}.`,
    );

  return { name, run };
}

async function drills(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { short: { type: 'boolean', default: false } },
  });

  const round = values.short ? Object.keys(SHORT_ROUND) : [...DRILLS.keys()];

  for (const { name, run } of (positionals.length > 0 ? positionals : round).map(drillNamed)) {
    const start = Date.now();

    try {
      const outcome = await withYard((yard) => run(yard, { isShort: values.short }));
      console.log(`ok      ${name} (${Math.round((Date.now() - start) / 1000)} s): ${outcome}`);
    } catch (error) {
      console.log(`FAILED  ${name}\n`, error);
      process.exitCode = 1;
    }
  }
}

drills().catch(reportFailure);
