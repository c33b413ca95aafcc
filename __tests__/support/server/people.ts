import type { Role } from '@contract/permissions';
import type { Person } from '@server/actor';
import { SESSION_COOKIE } from '@server/http/session-cookie';
import { createPerson, hashPassword, type NewPerson } from '@server/modules/people';
import { signIn } from '@server/modules/session';

import type { Client } from './client';
import type { TestTenant } from './tenant';

/** Everyone's password, unless a test gives them another hash. */
export const PASSWORD = 'un colibrí en marzo';

export const NEW_PASSWORD = 'dos ceibas en abril';

/** A person who is also the actor of a command. */
export type TestPerson = Person & { email: string };

/** A person with a browser in which they are signed in. */
export type Member = Client & TestPerson;

let passwordHash: Promise<string> | undefined;
let count = 0;

export async function addPerson(
  tenant: TestTenant,
  role: Role,
  traits: Partial<NewPerson>,
): Promise<TestPerson> {
  count += 1;
  const email = `person${count}@example.test`;

  const person = {
    name: 'Ana',
    surname: 'Prueba',
    email,
    password_hash: await (passwordHash ??= hashPassword(PASSWORD)),
    role,
    kind: 'employee',
    ...traits,
  };

  return { ...(await tenant.transact((tx) => createPerson(tx, person))), email: person.email };
}

/** Opens a session through the function in which every sign-in ends, which spares a password check. */
export async function openSession(tenant: TestTenant, person: TestPerson): Promise<Member> {
  const browser = tenant.visitor();
  const cookie = { set: (token: string) => (browser.cookies[SESSION_COOKIE] = token) };

  await signIn(
    { tenant: tenant.settings, cookie, transact: tenant.transact },
    person.id,
    'password',
  );

  const { kind, id, role, email } = person;

  return Object.assign(browser, { kind, id, role, email });
}
