// When a crowd wants one record, such as the seats of an activity that has just opened.

import { takeTurns } from './db/turns';

/** Short of the 30 s after which a browser gives up. */
const PATIENCE_MS = 25_000;

/** One holds the record's lock, and the next is ready to take it. */
const AT_ONCE = 2;

const RUSH_LENGTH = 20;

const lines = new Map<number, { awaitTurn: ReturnType<typeof takeTurns>; length: number }>();

/**
 * Calls that will wait for the same row lock wait here instead, in order of arrival. Here they hold no
 * connection, so a rush leaves the pool to everyone else.
 */
export async function inLineFor<Result>(id: number, work: () => Promise<Result>): Promise<Result> {
  const line = lines.get(id) ?? { awaitTurn: takeTurns(PATIENCE_MS, AT_ONCE), length: 0 };
  lines.set(id, line);
  line.length += 1;

  try {
    const endTurn = await line.awaitTurn();

    return await work().finally(endTurn);
  } finally {
    line.length -= 1;
    if (line.length === 0) lines.delete(id);
  }
}

export const isRush = () => [...lines.values()].some(({ length }) => length >= RUSH_LENGTH);
