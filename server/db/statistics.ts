import { sql } from 'kysely';

import type { Tx } from './tx';

/** Fewer rows than this cost little under any plan. */
const BULK = 500;

/**
 * Tells the planner of a bulk load, without waiting for the next vacuum. A tenant
 * that it takes for empty gets plans that compare every row with every other: 25 s instead of 0.2.
 */
export async function refreshStatistics({ db }: Tx, addedRows = BULK): Promise<void> {
  if (addedRows >= BULK) await sql`select refresh_statistics()`.execute(db);
}
