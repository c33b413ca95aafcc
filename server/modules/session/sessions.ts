import { mustCompleteProfile } from '@contract/rules/forced-profile';
import { dayIn } from '@contract/time';

import { type Actor, VISITOR } from '../../actor';
import type { Db } from '../../db/database';
import { digest, randomToken } from '../../db/secrets';
import type { SignInMethod } from '../../db/tables/people';
import type { Tx } from '../../db/tx';
import type { Call } from '../../http/route';
import type { Caller } from '../../http/services';
import { isActiveOn, updatePerson } from '../people';
import { loadSessionUser } from './user';

const SESSION_SECONDS = 14 * 24 * 60 * 60;
const FRESH_MS = 5 * 60 * 1000;

/** The tenant and the person behind a cookie. Every request needs both, so it is one statement. */
export async function identify(
  db: Db,
  tenantId: number,
  token: string | undefined,
  now: Date,
): Promise<Caller | undefined> {
  const row = await db
    .selectFrom('tenants')
    .leftJoin('sessions', (join) =>
      join.on('sessions.token_hash', '=', digest(token ?? '')).on('sessions.expires_at', '>', now),
    )
    .leftJoin('people', 'people.id', 'sessions.person_id')
    .select(['tenants.settings', 'people.id', 'role', 'last_active_day'])
    .select(['email', 'birthday', 'phone_number', 'mobile_number'])
    .where('tenants.id', '=', tenantId)
    .executeTakeFirst();

  if (!row) return undefined;

  const { id, role, settings } = row;
  const isSignedIn =
    id !== null && role !== null && isActiveOn(row, dayIn(settings.time_zone, now));
  const actor: Actor = isSignedIn
    ? {
        kind: 'person',
        id,
        role,
        mustCompleteProfile: mustCompleteProfile(settings, { ...row, role }),
      }
    : VISITOR;

  return { tenant: { ...settings, id: tenantId }, actor };
}

async function endSession({ db }: Tx, token: string | undefined): Promise<number> {
  const { numDeletedRows } = await db
    .deleteFrom('sessions')
    .where('token_hash', '=', digest(token ?? ''))
    .executeTakeFirstOrThrow();

  return Number(numDeletedRows);
}

export async function endSessionsOf({ db }: Tx, personId: number, keptToken = ''): Promise<void> {
  await db
    .deleteFrom('sessions')
    .where('person_id', '=', personId)
    .where('token_hash', '!=', digest(keptToken))
    .execute();
}

/** Whether the password was typed so lately that asking for it again would prove nothing. */
export async function isFreshPasswordSession({ db, now }: Tx, token = ''): Promise<boolean> {
  const session = await db
    .selectFrom('sessions')
    .select('person_id')
    .where('token_hash', '=', digest(token))
    .where('method', '=', 'password')
    .where('created_at', '>', new Date(now.getTime() - FRESH_MS))
    .executeTakeFirst();

  return session !== undefined;
}

/** Where every way of signing in ends, once it has established who is there. */
export async function signIn({ cookie, transact }: Call, personId: number, method: SignInMethod) {
  const token = randomToken();

  const user = await transact(async (tx) => {
    await endSession(tx, cookie.token);

    await tx.db
      .insertInto('sessions')
      .values({
        token_hash: digest(token),
        person_id: personId,
        method,
        created_at: tx.now,
        expires_at: new Date(tx.now.getTime() + SESSION_SECONDS * 1000),
      })
      .execute();

    await updatePerson(tx, personId, { locale: tx.locale });

    return loadSessionUser(tx, personId);
  });

  cookie.set(token, SESSION_SECONDS);

  return { data: [user] };
}

export async function signOut({ cookie, transact }: Call): Promise<number> {
  const ended = await transact((tx) => endSession(tx, cookie.token));
  cookie.clear();

  return ended;
}
