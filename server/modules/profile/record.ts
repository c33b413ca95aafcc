import type { Updateable } from 'kysely';

import type { Tables } from '../../db/tables';
import type { Tx } from '../../db/tx';

/** Writes the given columns of a profile and no others, making its row if there is none yet. */
export async function recordProfile(
  { db }: Tx,
  personId: number,
  columns: Omit<Updateable<Tables['profiles']>, 'person_id'>,
): Promise<void> {
  if (Object.values(columns).every((value) => value === undefined)) return;

  await db
    .insertInto('profiles')
    .values({ ...columns, person_id: personId })
    .onConflict((conflict) => conflict.constraint('profiles_pkey').doUpdateSet(columns))
    .execute();
}
