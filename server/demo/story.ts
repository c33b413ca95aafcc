import { DAY_MS } from '@contract/time';

import { createTx, type Tx } from '../db/tx';

/** The same transaction at an earlier moment, so that history is made by today's own commands. */
export function daysAgo(tx: Tx, days: number): Tx {
  return createTx(tx.db, tx.tenant, new Date(tx.now.getTime() - days * DAY_MS));
}

/** The item at a position in a list that repeats for ever. It varies content without randomness. */
export function cycle<Item>(items: readonly Item[], position: number): Item {
  const item = items[position % items.length];
  if (item === undefined) throw new Error('Cannot cycle through an empty list.');

  return item;
}
