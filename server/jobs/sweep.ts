import { DAY_MS } from '@contract/time';

import type { Tx } from '../db/tx';
import type { Routine } from './routine';

export const daysBefore = ({ now }: Tx, days: number) => new Date(now.getTime() - days * DAY_MS);

/** Clears away, once a day, what has outlived its period. */
export const dailySweep = (what: string, sweep: (tx: Tx) => Promise<unknown>): Routine => ({
  name: `sweep-${what}`,
  periodOf: ({ today }) => today,
  run: async (tx) => void (await sweep(tx)),
});
