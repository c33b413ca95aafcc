// `tequio demo` from source, on the tenants of a given folder and without a build of the browser's code.

import { reportFailure, stopOnSignal } from '@server/cli/process';
import { startDemo } from '@server/demo';
import { readSettings } from '@server/settings';

async function run() {
  const [tenantsDir, option] = process.argv.slice(2);
  const demo = await startDemo(readSettings(process.env), {
    reset: option === '--reset',
    client: { entryFiles: [] },
    tenantsDir,
  });

  stopOnSignal(demo.stop);
  console.log(demo.welcome);
}

run().catch(reportFailure);
