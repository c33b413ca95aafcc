import type { InferResult } from 'kysely';

import type { Activity } from '@contract/api/activities';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { presentActivity, type Standing } from './presenters';
import { selectActivities } from './queries';

const MAX_REMEMBERED = 2000;

export type Content = InferResult<ReturnType<typeof selectActivities>>[number];

interface Revised {
  id: number;
  revision: string;
}

/**
 * What activities say, by revision. The database gives an activity a new random revision whenever
 * any of that changes, so an entry is never stale, and only a query in its own tenant yields its key.
 * Seats and the viewer's application are never taken from here.
 */
const remembered = new Map<string, Content>();

async function fetchContents(tx: Tx, ids: number[]): Promise<Map<number, Content>> {
  if (ids.length === 0) return new Map();

  const contents = await selectActivities(tx, null).where(isAnyOf('activities.id', ids)).execute();

  for (const content of contents) remembered.set(content.revision, content);

  for (const oldest of remembered.keys()) {
    if (remembered.size <= MAX_REMEMBERED) break;
    remembered.delete(oldest);
  }

  return new Map(contents.map((content) => [content.id, content]));
}

/** Pairs rows with what their activities say. One that was deleted a moment ago is left out. */
export async function withContents<Row extends Revised>(tx: Tx, rows: Row[]) {
  const pairs = rows.map((row) => ({ row, content: remembered.get(row.revision) }));
  const unknown = pairs.filter(({ content }) => !content);
  const fetched = await fetchContents(
    tx,
    unknown.map(({ row }) => row.id),
  );

  for (const pair of unknown) pair.content = fetched.get(pair.row.id);

  return pairs.filter((pair): pair is { row: Row; content: Content } => pair.content !== undefined);
}

/** Whole activities, from rows of `selectStandings`. */
export async function presentStandings(tx: Tx, rows: (Revised & Standing)[]): Promise<Activity[]> {
  return (await withContents(tx, rows)).map(({ content, row }) =>
    presentActivity(tx, content, row),
  );
}
