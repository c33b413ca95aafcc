import { sql } from 'kysely';

import { found } from '@server/refusal';

import { fillBank, PEOPLE } from './bank';
import { clientOf } from './client';
import { openBeside, seedWith } from './database';
import { type Figure, figureOf, percentile, timed } from './figures';
import { callsIn } from './pages-calls';
import type { Stage } from './stage';

const ROUNDS = 5;
const PAGE_GROWTH = 1.3;
const TOTAL_OVER_BARE = 1.2;

/** Two pieces of work take turns for this long in each round, so that both meet the same noise. */
const ROUND_MS = 120;
const WARM_UP_CALLS = 12;

type Work = () => Promise<unknown>;

async function typicalMs(one: Work, other: Work): Promise<[number, number]> {
  const times: [number[], number[]] = [[], []];

  for (const end = performance.now() + ROUND_MS; performance.now() < end;) {
    times[0].push((await timed(one)).ms);
    times[1].push((await timed(other)).ms);
  }

  return [percentile(times[0], 50), percentile(times[1], 50)];
}

async function openBank(stage: Stage, people: number) {
  const { storage, filled: calls } = await seedWith(stage, async (tx) =>
    callsIn(tx, await fillBank(tx, people)),
  );
  const inTenant = await openBeside(stage, storage);
  const ask = await clientOf(stage, (await stage.startDemo(storage)).url);

  function readerOf(index: number) {
    const { as, path, total } = found(calls[index]);

    /** The count alone: what a statement that does nothing costs is taken off. */
    const timeTotal = (count: string) =>
      inTenant(async (db) => {
        const [counting, idle] = await typicalMs(
          () => sql.raw(count).execute(db),
          () => sql`select 1`.execute(db),
        );

        return Math.max(counting - idle, 0);
      });

    return { read: () => ask(as, path), totalMs: async () => (total ? timeTotal(total) : 0) };
  }

  return { names: calls.map(({ name }) => name), readerOf };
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

  for (const index of usual.names.keys()) {
    for (let count = 0; count < WARM_UP_CALLS; count += 1)
      await Promise.all([usual.readerOf(index).read(), large.readerOf(index).read()]);
  }

  for (const [index, name] of usual.names.entries()) {
    const [few, many] = [usual.readerOf(index), large.readerOf(index)];
    const rounds = [];

    while (rounds.length < ROUNDS) {
      const [smallMs, bigMs] = await typicalMs(few.read, many.read);

      rounds.push({
        small: { whole: smallMs, total: await few.totalMs() },
        big: { whole: bigMs, total: await many.totalMs() },
      });
    }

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
