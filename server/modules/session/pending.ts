import { sql } from 'kysely';

import type { SecondStep } from '@contract/api/session-user';
import { MINUTE_MS } from '@contract/time';

import { digest, randomToken } from '../../db/secrets';
import type { SignInMethod } from '../../db/tables/people';
import type { Tx } from '../../db/tx';
import { unprocessable } from '../../refusal';

/** Long enough to install an app. */
const PENDING_MS = 15 * MINUTE_MS;

export const HAS_TWO_STEP = sql<boolean>`exists (
  select from authenticators where person_id = people.id and confirmed_at is not null)`;

export const MUST_SET_UP_TWO_STEP = sql<boolean>`must_set_up_two_step(people.id, people.role)`;

/** What a person still has to do once they have passed the first step, if anything. */
export async function stepOwedBy(
  { db }: Tx,
  personId: number,
): Promise<SecondStep['needs'] | undefined> {
  const { hasTwoStep, mustSetUp } = await db
    .selectFrom('people')
    .select([HAS_TWO_STEP.as('hasTwoStep'), MUST_SET_UP_TWO_STEP.as('mustSetUp')])
    .where('id', '=', personId)
    .executeTakeFirstOrThrow();

  if (hasTwoStep) return 'code';

  return mustSetUp ? 'set-up' : undefined;
}

/** Returns the ticket that stands for the first step. It opens nothing but the second. */
export async function holdSignIn({ db, now }: Tx, personId: number, method: SignInMethod) {
  const ticket = randomToken();

  await db
    .insertInto('pending_sign_ins')
    .values({
      ticket_hash: digest(ticket),
      person_id: personId,
      method,
      expires_at: new Date(now.getTime() + PENDING_MS),
    })
    .execute();

  return ticket;
}

export async function requirePendingSignIn({ db, now }: Tx, ticket: string) {
  const pending = await db
    .selectFrom('pending_sign_ins')
    .select(['person_id as personId', 'method'])
    .where('ticket_hash', '=', digest(ticket))
    .where('expires_at', '>', now)
    .executeTakeFirst();

  if (!pending) throw unprocessable('sign_in_expired');

  return pending;
}

/** Call it with the person locked, so that of two uses at once the second finds the ticket gone. */
export async function spendTicket(tx: Tx, ticket: string): Promise<void> {
  await requirePendingSignIn(tx, ticket);
  await tx.db.deleteFrom('pending_sign_ins').where('ticket_hash', '=', digest(ticket)).execute();
}
