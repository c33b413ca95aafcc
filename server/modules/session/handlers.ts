import { sessionApi } from '@contract/api/session';
import type { RefusalCode } from '@contract/problems';
import { hasFlag } from '@contract/tenant';

import { requirePerson } from '../../actor';
import { lockPerson } from '../../db/locks';
import type { Tx } from '../../db/tx';
import { type Call, handle, handleInSteps, implement } from '../../http/route';
import { unprocessable } from '../../refusal';
import { changedCount, withCount } from '../../replies';
import { checkLink, spendLink } from '../mail';
import { findActivePerson, type FoundPerson, updatePerson } from '../people';
import { throttle } from '../throttle';
import { checkPassword, keepsPassword } from './passwords';
import { signOut } from './sessions';
import { signIn } from './sign-in';
import { loadSessionUser } from './user';

interface Attempt {
  typedName: string;
  password: string;
  find(tx: Tx): Promise<FoundPerson | undefined>;
  refusal?: RefusalCode;
}

async function signInWithPassword(
  call: Call,
  { typedName, password, find, refusal = 'wrong_credentials' }: Attempt,
) {
  const account = await call.transact(find);
  const matches = await checkPassword(call, account, password, typedName);

  if (!account || !matches) throw unprocessable(refusal);

  const transact: Call['transact'] = (work) =>
    call.transact(async (tx) => {
      if (!(await keepsPassword(tx, account))) throw unprocessable(refusal);

      return work(tx);
    });

  return signIn({ ...call, transact }, account.id, 'password');
}

/** The link is spent along with opening the session, so a reset either revokes the one or ends the other. */
async function signInWithLink(call: Call, token: string) {
  await throttle(call, 'addressSignIn');

  const { personId, destination } = await call.transact((tx) => checkLink(tx, 'sign-in', token));

  const transact: Call['transact'] = (work) =>
    call.transact(async (tx) => {
      await lockPerson(tx, personId);
      await spendLink(tx, 'sign-in', token);

      return work(tx);
    });

  return signIn({ ...call, transact }, personId, 'link', { destination });
}

/** Without `employee_login`, a number signs in only those who have had no email to do it with. */
async function findEmployee(tx: Tx, number: string) {
  const person = await findActivePerson(tx, { employee_number: number });
  const isOpen =
    hasFlag(tx.tenant, 'employee_login') || person?.signs_in_by_number || !person?.email;

  return isOpen ? person : undefined;
}

async function findRelative(tx: Tx, email: string, number: string) {
  const employee = await findActivePerson(tx, { employee_number: number });
  const person = await findActivePerson(tx, { email });

  return employee && person?.employee_id === employee.id ? person : undefined;
}

export const routes = implement<typeof sessionApi>({
  findAccount: handleInSteps(sessionApi.findAccount, async (call, { 'filter[email]': email }) => {
    await throttle(call, 'addressLookUp');

    const exists =
      hasFlag(call.tenant, 'conceal_accounts') ||
      (await call.transact((tx) => findActivePerson(tx, { email }))) !== undefined;

    return { exists, data: exists ? [{ email }] : [] };
  }),

  login: handleInSteps(sessionApi.login, (call, { email, password }) =>
    signInWithPassword(call, {
      typedName: email,
      password,
      find: (tx) => findActivePerson(tx, { email }),
    }),
  ),

  loginEmployee: handleInSteps(sessionApi.loginEmployee, (call, { employee_number, password }) =>
    signInWithPassword(call, {
      typedName: employee_number,
      password,
      find: (tx) => findEmployee(tx, employee_number),
    }),
  ),

  loginRelative: handleInSteps(
    sessionApi.loginRelative,
    (call, { employee_number, email, password }) =>
      signInWithPassword(call, {
        typedName: email,
        password,
        find: (tx) => findRelative(tx, email, employee_number),
        refusal: 'wrong_family_credentials',
      }),
  ),

  loginByLink: handleInSteps(sessionApi.loginByLink, (call, { id }) => signInWithLink(call, id)),

  setLanguage: handle(sessionApi.setLanguage, async (tx, actor, { locale }) => {
    await updatePerson(tx, requirePerson(actor).id, { locale });

    return changedCount(1);
  }),

  current: handle(sessionApi.current, async (tx, actor) => ({
    data: actor.kind === 'person' ? [await loadSessionUser(tx, actor.id)] : [],
  })),

  logout: handleInSteps(sessionApi.logout, withCount(signOut)),
});
