import { rm } from 'node:fs/promises';
import { join } from 'node:path';

import { ownerOf } from '../db/database';
import type { Engine } from '../db/engine';
import { dropOwnTables, ownTables, storedTenants } from '../db/schema';
import { StartError } from '../start-error';

/** The demo publishes its passwords and may erase everything, so it runs on nothing but its own data. */
export async function refuseRealData(engine: Engine): Promise<void> {
  const real = (await storedTenants(ownerOf(engine))).find(({ is_demo }) => !is_demo);

  if (real) {
    throw new StartError(
      `This database holds tenant ${real.id}, which is no demo: give the demo its own DATA_DIR or DATABASE_URL.`,
    );
  }
}

export async function refuseDemoData(engine: Engine): Promise<void> {
  if ((await storedTenants(ownerOf(engine))).some(({ is_demo }) => is_demo)) {
    throw new StartError(
      'This database holds the demo, whose passwords are public: set DATA_DIR or DATABASE_URL to another.',
    );
  }
}

export async function eraseDemo(engine: Engine, dataDir: string): Promise<void> {
  const owner = ownerOf(engine);
  if (!(await ownTables(owner)).includes('tenants')) return;

  await dropOwnTables(owner);

  for (const folder of ['files', 'mail'])
    await rm(join(dataDir, folder), { recursive: true, force: true });
}
