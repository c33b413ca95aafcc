import { embeddedEngine } from '@server/db/embedded';
import type { Engine } from '@server/db/engine';
import { openPostgres } from '@server/db/postgres';

import { createScratchSchema } from '../../../scripts/scratch-schema';
import borrowDatabase from './embedded-pool';

// Larger than any quota that a test races for: a small pool would hide a missing lock.
const POOL_SIZE = 20;

/** A database of the caller's own, which closing discards. */
export async function openTestEngine({ keepsTables = false } = {}): Promise<Engine> {
  const serverUrl = process.env.TEST_DATABASE_URL;

  if (!serverUrl) return embeddedEngine(await borrowDatabase({ keepsTables }));

  const schema = await createScratchSchema(serverUrl);
  const engine = await openPostgres(schema.url, POOL_SIZE);

  return { ...engine, close: () => engine.close().then(schema.drop) };
}
