import assert from 'node:assert/strict';
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';

import { foundCompany } from './company';
import { startPostgres } from './postgres';
import { NO_REPLY, startWriters } from './writers';
import { type Drill, type Env, freePort, type Yard } from './yard';

const KILLS = { short: 2, full: 20 };

async function killUnderWrites(yard: Yard, database: Env, isShort: boolean): Promise<string> {
  const env = { ...database, DATA_DIR: yard.folder(), PORT: String(await freePort()) };
  const kills = isShort ? KILLS.short : KILLS.full;

  let server = await yard.serve(env);
  const writers = startWriters(yard, await foundCompany(yard, env, server.url), () => server.url);

  for (let kill = 0; kill < kills; kill += 1) {
    await writers.progress();
    await sleep(randomInt(300));
    await server.stop('SIGKILL');
    server = await yard.serve(env);
  }

  await writers.verify();
  assert.deepEqual([...writers.outcomes].sort(), ['200', NO_REPLY]);
  assert.equal(await server.stop(), 0);

  return `${kills} kills, and each of ${writers.acknowledged.length} acknowledged writes is there once`;
}

export const killEmbedded: Drill = (yard, { isShort }) => killUnderWrites(yard, {}, isShort);

export const killPostgres: Drill = async (yard, { isShort }) =>
  killUnderWrites(yard, { DATABASE_URL: (await startPostgres(yard)).url }, isShort);
