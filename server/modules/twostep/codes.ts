import { Secret, TOTP } from 'otpauth';

import type { TwoStepSetUp } from '@contract/api/twostep';
import { RECOVERY_CODE_COUNT } from '@contract/rules/access';
import { readCode, spellCode } from '@contract/rules/codes';
import { fullName } from '@contract/text';

import { lockPerson } from '../../db/locks';
import { digest, randomCode } from '../../db/secrets';
import type { Tx } from '../../db/tx';
import type { Call } from '../../http/route';
import { conflict, found, invalid } from '../../refusal';
import { findPerson } from '../people';
import { forgive, throttle } from '../throttle';

const PERIOD_MS = 30_000;

const guessesOf = (personId: number) => `second-step:${personId}`;

const wrongCode = () => invalid({ code: { code: 'code_wrong' } });

/** Counts a try at a code, apart from tries at the password, so that no reset clears the count. */
export const countGuess = (call: Call, personId: number) =>
  throttle(call, 'password', guessesOf(personId));

/** The person stays locked until the commit, so that of two uses of a code one finds it spent. */
async function lockAuthenticator(tx: Tx, personId: number) {
  await lockPerson(tx, personId);

  return tx.db
    .selectFrom('authenticators')
    .select(['secret', 'confirmed_at', 'last_period'])
    .where('person_id', '=', personId)
    .executeTakeFirst();
}

async function spendAppCode(
  { db, now }: Tx,
  personId: number,
  { secret, last_period }: { secret: string; last_period: number },
  typed: string,
): Promise<boolean> {
  const token = typed.replace(/\s/g, '');
  if (!/^\d{6}$/.test(token)) return false;

  // A period either way allows for a slow hand or a wrong clock.
  const drift = new TOTP({ secret }).validate({ token, timestamp: now.getTime(), window: 1 });
  if (drift === null) return false;

  const period = Math.floor(now.getTime() / PERIOD_MS) + drift;
  if (period <= last_period) return false;

  await db
    .updateTable('authenticators')
    .set({ last_period: period })
    .where('person_id', '=', personId)
    .execute();

  return true;
}

async function spendRecoveryCode({ db }: Tx, personId: number, typed: string): Promise<boolean> {
  const spent = await db
    .deleteFrom('recovery_codes')
    .where('person_id', '=', personId)
    .where('code_hash', '=', digest(readCode(typed) ?? ''))
    .returning('person_id')
    .execute();

  return spent.length > 0;
}

/** Uses up a code of either kind, or refuses. */
export async function spendCode(tx: Tx, personId: number, typed: string): Promise<void> {
  const authenticator = await lockAuthenticator(tx, personId);
  if (!authenticator?.confirmed_at) throw conflict('two_step_off');

  const isRight =
    (await spendAppCode(tx, personId, authenticator, typed)) ||
    (await spendRecoveryCode(tx, personId, typed));
  if (!isRight) throw wrongCode();

  await forgive(tx, 'password', guessesOf(personId));
}

/** Replaces a person's recovery codes. Only their hashes are stored, so they show once. */
export async function issueRecoveryCodes({ db }: Tx, personId: number): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODE_COUNT }, randomCode);

  await db.deleteFrom('recovery_codes').where('person_id', '=', personId).execute();
  await db
    .insertInto('recovery_codes')
    .values(codes.map((code) => ({ person_id: personId, code_hash: digest(code) })))
    .execute();

  return codes.map(spellCode);
}

/** A new secret each time, so that whoever saw an abandoned one gains nothing by it. */
export async function issueSecret(tx: Tx, personId: number): Promise<Omit<TwoStepSetUp, 'qr'>> {
  if ((await lockAuthenticator(tx, personId))?.confirmed_at) throw conflict('two_step_on');

  const secret = new Secret().base32;
  const person = found(await findPerson(tx, { id: personId }));
  const label = person.email ?? person.employee_number ?? fullName(person);

  await tx.db
    .insertInto('authenticators')
    .values({ person_id: personId, secret })
    .onConflict((clash) => clash.constraint('authenticators_pkey').doUpdateSet({ secret }))
    .execute();

  // Apps read a colon as the end of the issuer.
  const issuer = tx.tenant.title.replaceAll(':', '');

  return { secret, uri: new TOTP({ secret, label, issuer }).toString() };
}

/** Turns the second step on with the app's first code, and returns the recovery codes. */
export async function confirmSecret(tx: Tx, personId: number, typed: string): Promise<string[]> {
  const authenticator = await lockAuthenticator(tx, personId);

  if (!authenticator) throw conflict('two_step_off');
  if (authenticator.confirmed_at) throw conflict('two_step_on');
  if (!(await spendAppCode(tx, personId, authenticator, typed))) throw wrongCode();

  await tx.db
    .updateTable('authenticators')
    .set({ confirmed_at: tx.now })
    .where('person_id', '=', personId)
    .execute();
  await forgive(tx, 'password', guessesOf(personId));

  return issueRecoveryCodes(tx, personId);
}

export async function removeAuthenticator(tx: Tx, personId: number): Promise<void> {
  if (!(await lockAuthenticator(tx, personId))?.confirmed_at) throw conflict('two_step_off');

  await tx.db.deleteFrom('authenticators').where('person_id', '=', personId).execute();
  await tx.db.deleteFrom('recovery_codes').where('person_id', '=', personId).execute();
  await forgive(tx, 'password', guessesOf(personId));
}
