import type { accountsApi } from '@contract/api/accounts';
import type { InputOf } from '@contract/endpoint';
import { lengthOf } from '@contract/fields';
import { minPasswordLength } from '@contract/person';
import { type ErrorCode, problem } from '@contract/problems';
import { hasFlag } from '@contract/tenant';
import { fold } from '@contract/text';

import { requirePerson } from '../../actor';
import type { Tx } from '../../db/tx';
import type { Call } from '../../http/route';
import { found, invalid, unprocessable } from '../../refusal';
import { checkLink, queueMail, revokeLinks, spendLink } from '../mail';
import { findActivePerson, hashPassword, updatePerson } from '../people';
import { checkPassword, endSessionsOf, freshSignInMethod, keepsPassword, signIn } from '../session';
import { forgive, throttle } from '../throttle';
import { findCodeHolder, revokeCodes } from './codes';

type Api = typeof accountsApi;

let commonPasswords: Promise<Set<string>> | undefined;

async function hashAcceptable({ tenant }: Call, password: string): Promise<string> {
  const min = minPasswordLength(tenant);
  if (lengthOf(password) < min) throw invalid({ password: problem('too_short', { min }) });

  // Loaded on first use: it is tens of thousands of words.
  commonPasswords ??= import('@zxcvbn-ts/language-common').then(
    ({ dictionary }) => new Set(dictionary['passwords-common']),
  );

  // Normalised as it is for hashing, or a common one could be set by typing it in wide letters.
  const plain = fold(password.normalize('NFKC'));

  if (new Set(password).size === 1 || (await commonPasswords).has(plain))
    throw invalid({ password: problem('password_common') });

  return hashPassword(password);
}

/** Whoever knew the old password, or holds an old link or code, is locked out. */
async function storePassword(
  tx: Tx,
  personId: number,
  hash: string,
  keptSession?: string,
): Promise<void> {
  await updatePerson(tx, personId, { password_hash: hash, pending_email: null });
  await endSessionsOf(tx, [personId], keptSession);
  await revokeLinks(tx, [personId]);
  await revokeCodes(tx, [personId]);
  await forgive(tx, 'password', personId);
}

async function findOrRefuse(call: Call, email: string) {
  const person = await call.transact((tx) => findActivePerson(tx, { email }));
  if (!person && !hasFlag(call.tenant, 'conceal_accounts')) throw unprocessable('user_not_found');

  return person;
}

export async function requestReset(
  call: Call,
  { email }: InputOf<Api['requestReset']>,
): Promise<void> {
  await throttle(call, 'addressMail');
  await throttle(call, 'mail', email);

  const person = await findOrRefuse(call, email);
  if (person) await call.transact((tx) => queueMail(tx, 'reset', [{ person_id: person.id }]));
}

export async function resetPassword(
  call: Call,
  { email, password, token }: InputOf<Api['reset']>,
): Promise<void> {
  await throttle(call, 'addressSignIn');

  // The link first: without one, nobody learns anything here about an email.
  const link = await call.transact((tx) => checkLink(tx, 'password', token));

  if (link.address !== email) {
    await findOrRefuse(call, email);
    throw invalid({ email: problem('link_other_email') });
  }

  const hash = await hashAcceptable(call, password);

  await call.transact(async (tx) => {
    const { personId } = await spendLink(tx, 'password', token);
    await storePassword(tx, personId, hash);
  });
}

/** Sets the password of someone without an email, with their printed code, and signs them in. */
export async function activate(
  call: Call,
  { employee_number, code, password }: InputOf<Api['activate']>,
) {
  const subject = `code:${employee_number}`;

  await throttle(call, 'addressSignIn');
  await throttle(call, 'password', subject);

  async function requireHolder(tx: Tx): Promise<number> {
    const holder = await findCodeHolder(tx, employee_number, code);
    if (!holder) throw invalid({ code: { code: 'activation_code_wrong' } });

    await forgive(tx, 'password', subject);

    return holder.id;
  }

  await call.transact(requireHolder);
  const hash = await hashAcceptable(call, password);

  const personId = await call.transact(async (tx) => {
    const id = await requireHolder(tx);

    await storePassword(tx, id, hash);
    await updatePerson(tx, id, { signs_in_by_number: true });

    return id;
  });

  return signIn(call, personId, 'password');
}

export async function changePassword(
  call: Call,
  input: InputOf<Api['changePassword']>,
): Promise<void> {
  const { id } = requirePerson(call.actor);
  const account = found(await call.transact((tx) => findActivePerson(tx, { id })));
  const refuse = (code: ErrorCode) => invalid({ current_password: problem(code) });

  if (input.current_password) {
    if (!(await checkPassword(call, account, input.current_password)))
      throw refuse('password_wrong');
  } else if (
    (await call.transact((tx) => freshSignInMethod(tx, call.cookie.token))) !== 'password'
  ) {
    throw refuse('required');
  }

  const hash = await hashAcceptable(call, input.password);

  await call.transact(async (tx) => {
    if (!(await keepsPassword(tx, account))) throw refuse('password_wrong');

    await storePassword(tx, id, hash, call.cookie.token);
  });
}
