import { takeTurns } from '../db/turns';

/** Short of the 30 s after which a browser gives up. */
const PATIENCE_MS = 25_000;

interface Line {
  awaitTurn: ReturnType<typeof takeTurns>;
  length: number;
}

/**
 * Runs one call at a time for each record, in order of arrival. Calls that will wait for the same row
 * lock then wait here, where they hold no connection, and a rush leaves the pool to everyone else.
 */
export function createLines() {
  const lines = new Map<number, Line>();

  return async <Result>(recordId: unknown, work: () => Promise<Result>): Promise<Result> => {
    if (typeof recordId !== 'number') return work();

    const line = lines.get(recordId) ?? { awaitTurn: takeTurns(PATIENCE_MS), length: 0 };
    lines.set(recordId, line);
    line.length += 1;

    try {
      const endTurn = await line.awaitTurn();

      return await work().finally(endTurn);
    } finally {
      line.length -= 1;
      if (line.length === 0) lines.delete(recordId);
    }
  };
}
