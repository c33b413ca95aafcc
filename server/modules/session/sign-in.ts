import { sql } from 'kysely';

import type { SignInOutcome } from '@contract/api/session-user';

import { lockPerson } from '../../db/locks';
import { digest, randomToken } from '../../db/secrets';
import type { SignInMethod } from '../../db/tables/people';
import type { Tx } from '../../db/tx';
import type { Call } from '../../http/route';
import { forbidden, unprocessable } from '../../refusal';
import { isActive, updatePerson } from '../people';
import { holdSignIn, spendTicket, stepOwedBy } from './pending';
import { endSession } from './sessions';
import { loadSessionUser } from './user';

const SESSION_SECONDS = 14 * 24 * 60 * 60;

/**
 * Who has no other way in. Admins keep theirs, to mend a broken connection, and a provider cannot
 * be matched to someone without an email.
 */
export const IS_BOUND_TO_SSO = sql<boolean>`(
  people.kind = 'employee' and people.email is not null and people.role <> 'admin'
  and exists (select from sso_connections where is_only_way))`;

interface Arrival {
  /** The page that they were heading for. */
  destination?: string | null;
  /** The ticket of their first step, and a check of their code that throws if it is wrong. */
  secondStep?: { ticket: string; check(tx: Tx): Promise<void> };
}

async function requireOpenWay(tx: Tx, personId: number, method: SignInMethod): Promise<void> {
  const person = await tx.db
    .selectFrom('people')
    .select(IS_BOUND_TO_SSO.as('isBoundToSso'))
    .where('id', '=', personId)
    .where(isActive(tx))
    .executeTakeFirst();

  if (!person) throw unprocessable('sign_in_expired');
  if (person.isBoundToSso && method !== 'sso') throw forbidden('sso_required');
}

/**
 * Where every way of signing in ends, once it has established who is there. Whoever owes a second
 * step gets a ticket instead of a session, and comes through here again with it.
 */
export async function signIn(
  { cookie, transact }: Call,
  personId: number,
  method: SignInMethod,
  { destination: url = null, secondStep }: Arrival = {},
): Promise<SignInOutcome> {
  const token = randomToken();

  const outcome = await transact(async (tx): Promise<SignInOutcome> => {
    // Turning the second step on takes this lock too, so no session slips in beside it.
    await lockPerson(tx, personId);
    await requireOpenWay(tx, personId, method);

    if (secondStep) {
      await spendTicket(tx, secondStep.ticket);
      await secondStep.check(tx);
    } else {
      const needs = await stepOwedBy(tx, personId);

      if (needs) {
        const ticket = await holdSignIn(tx, personId, method);

        return { data: [], second_step: { ticket, needs, url } };
      }
    }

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

    return { data: [{ ...(await loadSessionUser(tx, personId)), url }] };
  });

  if (!outcome.second_step) cookie.set(token, SESSION_SECONDS);

  return outcome;
}
