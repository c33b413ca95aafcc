import { existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';

import { PGlite } from '@electric-sql/pglite';
import { createPgConfig } from '@electric-sql/pglite/node-postgres';
import pg from 'pg';

import { withdrawAddress } from '../control/address';
import { DURABLE } from './durability';
import {
  columnTypes,
  type Engine,
  type HeldName,
  LEASE_TIMEOUT_MS,
  PLANNER_SETTINGS,
} from './engine';
import { lockFolder } from './folder-lock';
import { takeTurns } from './turns';

const VACUUM_INTERVAL_MS = 60 * 60 * 1000;

/** PGlite has one connection, so transactions take turns on it. */
export async function embeddedEngine(pglite: PGlite): Promise<Engine> {
  const client = new pg.Client({ ...createPgConfig(pglite), types: columnTypes });
  await client.connect();
  await client.query(PLANNER_SETTINGS);

  const awaitTurn = takeTurns(LEASE_TIMEOUT_MS);
  const lease = async () => ({ client, release: await awaitTurn() });

  async function vacuum(): Promise<void> {
    const { release } = await lease();
    await client.query('vacuum analyze').finally(release);
  }

  // It has no autovacuum. A round that fails leaves its work to the next.
  const vacuums = setInterval(() => vacuum().catch(() => undefined), VACUUM_INTERVAL_MS).unref();

  // This is the only process, so what it holds is all that is held.
  const held = new Map<HeldName, Promise<void>>();

  return {
    lease,

    async listen(channel, { onNotice }) {
      const hear = (notice: pg.Notification) => {
        if (notice.channel === channel) onNotice(notice.payload ?? '');
      };

      const { release } = await lease();
      await client.query(`listen ${pg.escapeIdentifier(channel)}`).finally(release);
      client.on('notification', hear);

      return async () => void client.off('notification', hear);
    },

    async hold(name) {
      while (held.has(name)) await held.get(name);

      let free = () => {};
      held.set(name, new Promise((resolve) => (free = resolve)));

      return async () => {
        held.delete(name);
        free();
      };
    },

    isHeld: async (name) => held.has(name),

    async close() {
      clearInterval(vacuums);
      await awaitTurn();
      await client.end();
      await pglite.close();
    },
  };
}

/** Builds the database aside, so that an interrupted first start leaves no half-made one. */
async function createDatabase(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  rmSync(unfinished, { recursive: true, force: true });

  const pglite = await PGlite.create(unfinished, DURABLE);
  await pglite.close();

  renameSync(unfinished, folder);
}

export async function openEmbedded(dataDir: string): Promise<Engine> {
  const unlock = lockFolder(dataDir);
  const folder = join(dataDir, 'database');

  try {
    // A killed server leaves its address, whose port may be anyone's by now.
    withdrawAddress(dataDir);

    if (!existsSync(folder)) await createDatabase(folder);

    const engine = await embeddedEngine(await PGlite.create(folder, DURABLE));

    return { ...engine, close: () => engine.close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}
