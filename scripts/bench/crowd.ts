import { setTimeout as sleep } from 'node:timers/promises';

import type { Tx } from '@server/db/tx';
import { found } from '@server/refusal';

import { fillBank, PEOPLE } from './bank';
import { clientOf } from './client';
import { actionsOf } from './crowd-actions';
import { seedWith } from './database';
import { type Figure, figureOf, mean, percentile, timed } from './figures';
import { DEMO_TENANT, fetchOk, startBare } from './load';
import { residentMegabytes } from './memory';
import { openSessions } from './sessions';
import type { Stage } from './stage';

const ONLINE = { full: 2000, half: 1000 };
const PAUSE_MS = 10_000;
const MINUTES = 5;
const TURNS = (MINUTES * 60_000) / PAUSE_MS;
const PROBE_MS = 200;
const SAMPLE_MS = 2000;

const AT_MOST = { meanMs: 100, p99Ms: 1000, megabytes: 500, growth: 1.1 };

/** Does something at a steady pace until `work` ends. */
async function during(work: Promise<unknown>, everyMs: number, take: () => Promise<number>) {
  const done = work.then(() => true);
  const samples: number[] = [];

  do samples.push(await take());
  while (!(await Promise.race([done, sleep(everyMs, false)])));

  return samples;
}

async function runCrowd(stage: Stage, people: number, online = ONLINE.full): Promise<Figure[]> {
  const { storage, filled } = await seedWith(stage, async (tx: Tx) => {
    const bank = await fillBank(tx, people);

    return {
      bank,
      today: tx.today,
      members: await openSessions(tx, bank.personIds.slice(0, online)),
    };
  });

  const bare = await startBare(stage, stage.twinOf(storage));
  const { url, pid } = await stage.startDemo(storage);
  const call = await clientOf(stage, url);

  const crowd = [];
  for (const [number, member] of filled.members.entries())
    crowd.push(await actionsOf(stage, { ...filled, url, call, number, member }));

  const waits: number[] = [];
  const failures: unknown[] = [];
  const start = performance.now();

  // A wait counts from when the action was due, so a stall cannot hide by holding back what follows.
  const everyone = Promise.all(
    crowd.map(async (actions, number) => {
      for (let turn = 0; turn < TURNS; turn += 1) {
        const due = start + (turn + number / online) * PAUSE_MS;
        const act = found(actions[(turn + number) % actions.length]);

        await sleep(Math.max(due - performance.now(), 0));
        await act(turn).catch((error) => failures.push(error));
        waits.push(performance.now() - due);
      }
    }),
  );

  const probe = async () => (await fetchOk(`${bare.url}/${DEMO_TENANT}/activities`)).text();

  const [floor, memory] = await Promise.all([
    during(everyone, PROBE_MS, async () => (await timed(probe)).ms),
    during(everyone, SAMPLE_MS, () => residentMegabytes(pid)),
  ]);

  if (failures.length > 0) console.error(failures[0]);

  const byMinute = (samples: number[]) =>
    Array.from({ length: MINUTES }, (_, past) =>
      mean(
        samples.slice((past * samples.length) / MINUTES, ((past + 1) * samples.length) / MINUTES),
      ),
    );

  const [, , third = NaN, , fifth = NaN] = byMinute(memory);

  return [
    figureOf('wait', 'ms', waits),
    {
      ...figureOf('mean wait', 'ms', [mean(waits)], { atMost: AT_MOST.meanMs }),
      note: `by minute: ${byMinute(waits).map(Math.round).join(', ')}`,
    },
    figureOf('99th percentile', 'ms', [percentile(waits, 99)], { atMost: AT_MOST.p99Ms }),
    figureOf('bare route meanwhile', 'ms', floor),
    figureOf('errors', `of ${waits.length}`, [failures.length], { atMost: 0 }),
    figureOf('memory, minute 5 ÷ 3', '×', [fifth / third], { atMost: AT_MOST.growth }),
    figureOf(
      'peak memory',
      'MB',
      [Math.max(...memory)],
      stage.isOnPostgres ? { atMost: AT_MOST.megabytes } : {},
    ),
  ];
}

/** 2,000 people with a socket open, each acting every 10 s for 5 minutes. */
export const crowd = (stage: Stage) => runCrowd(stage, PEOPLE.usual);

export const halfCrowd = (stage: Stage) => runCrowd(stage, PEOPLE.usual, ONLINE.half);

export const largeCrowd = async (stage: Stage) =>
  stage.isOnPostgres ? runCrowd(stage, PEOPLE.large) : [];
