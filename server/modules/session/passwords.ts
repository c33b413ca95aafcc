import type { Call } from '../../http/route';
import { type FoundPerson, verifyPassword } from '../people';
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
