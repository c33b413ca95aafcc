import { type Expression, sql, type SqlBool } from 'kysely';

import { MINUTE_MS } from '@contract/time';

import { isAnyOf } from '../../db/lists';
import { digest } from '../../db/secrets';
import type { Tx } from '../../db/tx';
import type { Call } from '../../http/route';
import { raise } from '../../realtime/signal';
import { sessionsEnded } from './sockets';

const FRESH_MS = 5 * MINUTE_MS;

export async function endSession(tx: Tx, token: string | undefined): Promise<number> {
  const ended = await tx.db
    .deleteFrom('sessions')
    .where('token_hash', '=', digest(token ?? ''))
    .returning('person_id')
    .execute();

  raise(
    tx,
    sessionsEnded,
    ended.map(({ person_id }) => person_id),
  );

  return ended.length;
}

export async function endSessionsOf(tx: Tx, personIds: number[], keptToken = ''): Promise<void> {
  await tx.db
    .deleteFrom('sessions')
    .where(isAnyOf('person_id', personIds))
    .where('token_hash', '!=', digest(keptToken))
    .execute();

  await tx.db.deleteFrom('pending_sign_ins').where(isAnyOf('person_id', personIds)).execute();
  raise(tx, sessionsEnded, personIds);
}

/** Ends the sessions, and the sign-ins under way, whose `method` and row of `people` meet a condition. */
export async function endSessionsWhere(tx: Tx, condition: Expression<SqlBool>): Promise<void> {
  const endIn = (table: string) =>
    sql<{ person_id: number }>`delete from ${sql.table(table)} using people
      where people.id = person_id and ${condition} returning person_id`.execute(tx.db);

  await endIn('pending_sign_ins');
  const { rows } = await endIn('sessions');

  raise(tx, sessionsEnded, [...new Set(rows.map(({ person_id }) => person_id))]);
}

/** How a session began, if that was so lately that asking for proof again would prove nothing. */
export async function freshSignInMethod({ db, now }: Tx, token = '') {
  const session = await db
    .selectFrom('sessions')
    .select('method')
    .where('token_hash', '=', digest(token))
    .where('created_at', '>', new Date(now.getTime() - FRESH_MS))
    .executeTakeFirst();

  return session?.method;
}

export async function signOut({ cookie, transact }: Call): Promise<number> {
  const ended = await transact((tx) => endSession(tx, cookie.token));
  cookie.clear();

  return ended;
}
