import { lockPerson } from '../../db/locks';
import type { Tx } from '../../db/tx';
import type { Call } from '../../http/route';
import { findActivePerson, type FoundPerson, verifyPassword } from '../people';
import { forgive, throttle } from '../throttle';

/**
 * Whether a password is an account's. The try is counted before it is checked, so that guesses sent
 * at once gain nothing. `typedName` stands in for an account that does not exist, which thus slows alike.
 */
export async function checkPassword(
  call: Call,
  account: FoundPerson | undefined,
  password: string,
  typedName = '',
): Promise<boolean> {
  const subject = account?.id ?? `unknown:${typedName}`;

  await throttle(call, 'addressSignIn');
  await throttle(call, 'password', subject);

  const matches = await verifyPassword(account?.password_hash ?? null, password);
  if (matches) await call.transact((tx) => forgive(tx, 'password', subject));

  return matches;
}

/**
 * Whether an account is still active and has the password that it had when it was read. Checking a
 * password takes time, in which a reset may have come. Once this holds, it holds until the commit.
 */
export async function keepsPassword(tx: Tx, { id, password_hash }: FoundPerson): Promise<boolean> {
  await lockPerson(tx, id);

  return (await findActivePerson(tx, { id }))?.password_hash === password_hash;
}
