import type { ssoApi } from '@contract/api/sso';
import type { InputOf } from '@contract/endpoint';
import { MINUTE_MS } from '@contract/time';

import { digest, randomToken } from '../../db/secrets';
import type { Tx } from '../../db/tx';
import type { Call } from '../../http/route';
import { unprocessable } from '../../refusal';
import { signIn } from '../session';
import { throttle } from '../throttle';
import { isSameClient, requireConnection } from './connection';
import { matchPerson } from './match';
import { authorizationUrl, claimsOf } from './provider';

type Api = typeof ssoApi;

const ATTEMPT_MS = 15 * MINUTE_MS;

/** The ticket stays in the browser and out of every address, so a reply is of no use in another. */
export async function startSignOn(call: Call, { path }: InputOf<Api['start']>) {
  await throttle(call, 'addressLookUp');

  const ticket = randomToken();
  const checks = { state: randomToken(), nonce: randomToken(), verifier: randomToken() };
  const url = await authorizationUrl(call, await call.transact(requireConnection), checks);

  await call.transact(async ({ db, now }) => {
    await db.deleteFrom('sso_attempts').where('expires_at', '<=', now).execute();

    await db
      .insertInto('sso_attempts')
      .values({
        ...checks,
        ticket_hash: digest(ticket),
        destination: path || null,
        expires_at: new Date(now.getTime() + ATTEMPT_MS),
      })
      .execute();
  });

  return { data: { url, ticket } };
}

async function spendAttempt({ db, now }: Tx, ticket: string) {
  const attempt = await db
    .deleteFrom('sso_attempts')
    .where('ticket_hash', '=', digest(ticket))
    .where('expires_at', '>', now)
    .returningAll()
    .executeTakeFirst();

  if (!attempt) throw unprocessable('sign_in_expired');

  return attempt;
}

export async function finishSignOn(call: Call, { ticket, reply }: InputOf<Api['finish']>) {
  await throttle(call, 'addressSignIn');

  const { attempt, connection } = await call.transact(async (tx) => ({
    attempt: await spendAttempt(tx, ticket),
    connection: await requireConnection(tx),
  }));

  const claims = await claimsOf(call, connection, attempt, reply);

  const personId = await call.transact(async (tx) => {
    // The provider took its time, in which an admin may have replaced it.
    const current = await requireConnection(tx);
    if (!isSameClient(current, connection)) throw unprocessable('sign_in_expired');

    return matchPerson(tx, current, claims);
  });

  return signIn(call, personId, 'sso', { destination: attempt.destination });
}
