// The server half of `npm run dev`. It runs from source, one port above the address that people open.

import { reportFailure, stopOnSignal } from '@server/cli/process';
import { startDemo } from '@server/demo';
import { packagePath } from '@server/paths';
import { readSettings } from '@server/settings';

async function main(): Promise<void> {
  const settings = readSettings(process.env);

  const demo = await startDemo(settings, {
    publicPort: settings.port - 1,
    reset: false,
    client: { entryFiles: ['main.css', 'main.js'] },
    tenantsDir: packagePath('tenants'),
  });

  stopOnSignal(demo.stop);
  console.log(demo.welcome);
}

main().catch(reportFailure);
