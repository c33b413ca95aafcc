import { sql } from 'kysely';

import { found } from '@server/refusal';

import { fillBank, PEOPLE } from './bank';
import { clientOf } from './client';
import { openBeside, seedWith } from './database';
import { type Figure, figureOf, percentile, timed } from './figures';
import { callsIn, type PageCall } from './pages-calls';
import type { Stage } from './stage';

const ROUNDS = 7;
const PAGE_GROWTH = 1.3;
const TOTAL_OVER_BARE = 1.2;

/** A quick call is repeated for this long in each round, and its median taken. */
const ROUND_MS = 60;
const WARM_UP_CALLS = 12;

async function typicalMs(work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];

  for (const end = performance.now() + ROUND_MS; performance.now() < end;)
    times.push((await timed(work)).ms);

  return percentile(times, 50);
}

async function openBank(stage: Stage, people: number) {
  const { storage, filled: calls } = await seedWith(stage, async (tx) =>
    callsIn(tx, await fillBank(tx, people)),
  );
  const inTenant = await openBeside(stage, storage);
  const ask = await clientOf(stage, (await stage.startDemo(storage)).url);

  /** The count alone: what a statement that does nothing costs is taken off. */
  const timeTotal = ({ total }: PageCall) =>
    inTenant(async (db) => {
      if (!total) return 0;

      const idle = await typicalMs(() => sql`select 1`.execute(db));

      return Math.max((await typicalMs(() => sql.raw(total).execute(db))) - idle, 0);
    });

  async function time(index: number) {
    const call = found(calls[index]);

    return { whole: await typicalMs(() => ask(call.as, call.path)), total: await timeTotal(call) };
  }

  async function warm(index: number) {
    const { as, path } = found(calls[index]);

    for (let count = 0; count < WARM_UP_CALLS; count += 1) await ask(as, path);
  }

  return { calls, warm, time };
}

/**
 * Every read, at both sizes. A reply holds its page and its total, so their two bounds are checked as a
 * sum: the figure is what the call costs in the large tenant, over what they allow together.
 */
export async function pages(stage: Stage): Promise<Figure[]> {
  if (!stage.isOnPostgres) return [];

  const usual = await openBank(stage, PEOPLE.usual);
  const large = await openBank(stage, PEOPLE.large);
  const figures: Figure[] = [];

  for (const index of usual.calls.keys()) await Promise.all([usual.warm(index), large.warm(index)]);

  for (const [index, { name }] of usual.calls.entries()) {
    const rounds = [];
    while (rounds.length < ROUNDS)
      rounds.push({ small: await usual.time(index), big: await large.time(index) });

    const shares = rounds.map(
      ({ small, big }) =>
        big.whole /
        (PAGE_GROWTH * Math.max(small.whole - small.total, 0) + TOTAL_OVER_BARE * big.total),
    );

    const typical = (times: number[]) => percentile(times, 50).toFixed(1);
    const note = [
      `${typical(rounds.map(({ small }) => small.whole))} ms`,
      `${typical(rounds.map(({ big }) => big.whole))} ms at ten times`,
      `bare total ${typical(rounds.map(({ big }) => big.total))} ms`,
    ].join(', ');

    figures.push({ ...figureOf(name, 'of its bound', shares, { atMost: 1 }), note });
  }

  return figures;
}
