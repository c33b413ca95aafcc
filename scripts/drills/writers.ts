import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

import { HEADERS } from '@contract/endpoint';

import type { Browser } from './company';
import { until, type Yard } from './yard';

const WRITERS = 4;
const PAUSE_MS = 20;
const PREFIX = 'write-';

export const NO_REPLY = 'no reply';

/** The titles of the drafts that writers have stored. */
export async function storedTitles(admin: Browser, url: string): Promise<string[]> {
  const titles: string[] = [];

  for (let page = 1, last = 1; page <= last; page += 1) {
    const { data, meta } = await admin.succeed(url, `admin/activities?page[number]=${page}`);

    titles.push(...data.map(({ title }: { title: string }) => title));
    last = meta.last_page;
  }

  return titles.filter((title) => title.startsWith(PREFIX)).sort();
}

/** Saves drafts until told to stop. As a browser does, it sends again only what was not acknowledged. */
export function startWriters(yard: Yard, admin: Browser, urlNow: () => string) {
  const acknowledged: string[] = [];
  const outcomes = new Set<string>();
  let begun = 0;
  let isStopped = false;
  let isAbandoned = false;

  async function save(title: string): Promise<boolean> {
    const { outcome } = await admin
      .call(urlNow(), 'admin/activities', { title }, { [HEADERS.idempotencyKey]: title })
      .catch(() => ({ outcome: NO_REPLY }));

    outcomes.add(outcome);

    return outcome === '200';
  }

  async function write(): Promise<void> {
    while (!isStopped) {
      const title = `${PREFIX}${String((begun += 1)).padStart(8, '0')}`;

      while (!(await save(title))) {
        if (isAbandoned) return;
        await sleep(PAUSE_MS);
      }

      acknowledged.push(title);
    }
  }

  for (let writer = 0; writer < WRITERS; writer += 1) void write();

  yard.atEnd(() => {
    isStopped = isAbandoned = true;
  });

  return {
    acknowledged,
    outcomes,

    /** Resolves once some more writes have gone through. */
    progress() {
      const goal = acknowledged.length + 2 * WRITERS;

      return until('writes to go through', () => acknowledged.length >= goal);
    },

    /** Stops, and checks that every acknowledged write is there and none is doubled. */
    async verify(): Promise<void> {
      isStopped = true;
      await until('the last writes', () => acknowledged.length === begun);

      assert.deepEqual(await storedTitles(admin, urlNow()), acknowledged.toSorted());
    },
  };
}
