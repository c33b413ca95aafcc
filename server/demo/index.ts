import { readdirSync } from 'node:fs';
import { join } from 'node:path';

import type { DemoAids } from '@contract/page';

import { startService } from '../cli/service';
import type { ClientBuild } from '../http/page';
import { readTenantFolder, type TenantFolder } from '../modules/tenant';
import type { Settings } from '../settings';
import { serveMailbox } from './mailbox';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from './people';
import { eraseDemo, refuseRealData } from './reset';
import { demoHostOf, seedMissingTenants, setDemoAddresses } from './seed';

interface DemoOptions {
  reset: boolean;
  client: ClientBuild;
  tenantsDir: string;
  /** The port that people open, where a proxy stands in front. */
  publicPort?: number;
}

export function readDemoTenants(tenantsDir: string): TenantFolder[] {
  return readdirSync(tenantsDir)
    .filter((name) => /^\d+$/.test(name))
    .map((name) => readTenantFolder(join(tenantsDir, name)));
}

function welcome(aids: DemoAids, origin: string, port: number): string {
  return [
    `\nTequio is running at ${origin}`,
    `Sign in as admin@demo.test or volunteer@demo.test, with the password ${aids.password}`,
    `Its mail shows at ${origin}/demo/mailbox\n`,
    ...aids.tenants.map((tenant) => `  http://${tenant.host}:${port}  ${tenant.name}`),
    '',
  ].join('\n');
}

export async function startDemo(
  settings: Settings,
  { reset, client, tenantsDir, publicPort }: DemoOptions,
) {
  const folders = readDemoTenants(tenantsDir);

  const aids: DemoAids = {
    password: DEMO_PASSWORD,
    accounts: DEMO_ACCOUNTS,
    tenants: folders.map(({ tenant: { id, name } }) => ({ id, name, host: demoHostOf(id) })),
  };

  const { port, originAt, stop } = await startService(settings, {
    site: { client, demo: aids },

    async admit(engine) {
      await refuseRealData(engine);
      if (reset) await eraseDemo(engine, settings.dataDir);
    },

    async beforeListening({ app, database, files, mailFolder }) {
      await seedMissingTenants({ database, files, log: app.log }, folders, console.log);
      serveMailbox(app, mailFolder);
    },

    beforeJobs: ({ database }, own) => setDemoAddresses(database, folders, publicPort ?? own),
  });

  const shown = publicPort ?? port;

  return { port, stop, welcome: welcome(aids, originAt(shown), shown) };
}
