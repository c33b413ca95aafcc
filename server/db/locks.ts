import type { Tx } from './tx';

/** Makes saves of one person's data take turns. Rows that merely point to the person do not wait. */
export async function lockPerson({ db }: Tx, personId: number): Promise<void> {
  await db.selectFrom('people').select('id').where('id', '=', personId).forNoKeyUpdate().execute();
}
