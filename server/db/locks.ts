import { sql } from 'kysely';

import { found } from '../refusal';
import { isAnyOf } from './lists';
import type { Tx } from './tx';

/**
 * Makes saves of one person's data take turns, and returns where they stand in the programme. Rows that
 * merely point to the person do not wait. Take it before any lock on their hours or files.
 */
export function lockPerson({ db }: Tx, personId: number) {
  return db
    .selectFrom('people')
    .select(['area', 'region', 'company', 'kind as person_kind'])
    .where('id', '=', personId)
    .forNoKeyUpdate()
    .executeTakeFirst()
    .then(found);
}

/** Makes the transactions of a tenant that name the same thing take turns, where no row stands for it. */
export async function takeTurn({ db, tenant }: Tx, name: string): Promise<void> {
  await sql`select pg_advisory_xact_lock(${tenant.id}, hashtext(${name}))`.execute(db);
}

/**
 * Keeps people from being deactivated until the commit, and waits for a deactivation that is under way.
 * Lock order: before the activity in which they are to be seated, as in a deactivation.
 */
export async function holdPeople({ db }: Tx, ids: number[]): Promise<void> {
  if (ids.length === 0) return;

  await db
    .selectFrom('people')
    .select('id')
    .where(isAnyOf('id', ids))
    .orderBy('id')
    .forShare()
    .execute();
}
