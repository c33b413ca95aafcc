import { sessionApi } from '@contract/api/session';
import { hasFlag } from '@contract/tenant';

import type { Tx } from '../../db/tx';
import { changedCount, handle, handleInSteps, implement } from '../../http/route';
import { unprocessable } from '../../refusal';
import { isActiveOn, verifyPassword } from '../people';
import { signIn, signOut } from './sessions';
import { loadSessionUser } from './user';

async function findAccount({ db, today }: Tx, email: string) {
  const person = await db
    .selectFrom('people')
    .select(['id', 'password_hash', 'last_active_day'])
    .where('email', '=', email)
    .executeTakeFirst();

  return person && isActiveOn(person, today) ? person : undefined;
}

export const routes = implement<typeof sessionApi>({
  findAccount: handle(sessionApi.findAccount, async (tx, _, { 'filter[email]': email }) => {
    const exists =
      hasFlag(tx.tenant, 'conceal_accounts') || (await findAccount(tx, email)) !== undefined;

    return { exists, data: exists ? [{ email }] : [] };
  }),

  login: handleInSteps(sessionApi.login, async (call, { email, password }) => {
    const account = await call.transact((tx) => findAccount(tx, email));
    const matches = await verifyPassword(account?.password_hash ?? null, password);

    if (!account || !matches) throw unprocessable('wrong_credentials');

    return signIn(call, account.id, 'password');
  }),

  current: handle(sessionApi.current, async (tx, actor) => ({
    data: actor.kind === 'person' ? [await loadSessionUser(tx, actor.id)] : [],
  })),

  logout: handleInSteps(sessionApi.logout, async (call) => changedCount(await signOut(call))),
});
