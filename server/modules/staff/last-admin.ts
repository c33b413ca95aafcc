import type { Tx } from '../../db/tx';
import { conflict } from '../../refusal';
import { isActive, isAdmin } from '../people';

/**
 * Refuses to take away the admin role, or the access, of the last people who can use it. It locks
 * every admin, or two of them could remove each other at once.
 */
export async function keepAnAdmin(tx: Tx, leavingIds: number[]): Promise<void> {
  const admins = await tx.db
    .selectFrom('people')
    .select(['id', 'email', 'password_hash'])
    .where(isAdmin)
    .where(isActive(tx))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();

  const staying = admins.filter(({ id }) => !leavingIds.includes(id));
  const canOneSignIn = staying.some(
    ({ email, password_hash }) => email !== null && password_hash !== null,
  );

  if (staying.length < admins.length && !canOneSignIn) throw conflict('last_admin');
}
