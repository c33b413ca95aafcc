import { sql } from 'kysely';

import { found } from '../refusal';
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
