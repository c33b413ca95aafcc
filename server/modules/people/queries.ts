import { type Expression, sql, type SqlBool } from 'kysely';

import type { AccountState } from '@contract/api/admin/staff';
import { wordsOf } from '@contract/text';

import { type Actor, SYSTEM } from '../../actor';
import type { Tx } from '../../db/tx';
import { unprocessable } from '../../refusal';

const LAST_CHARACTER = '\u{10FFFF}';

/** For the rows of `person_words`. A range, because under row-level security LIKE uses no index. */
export const wordBeginsWith = (start: string) =>
  sql<boolean>`word >= ${start} and word < ${start + LAST_CHARACTER}`;

/** Whether each word of a search begins a word of a person's name, email or number. */
export function matchesPerson(idColumn: string, search: string): Expression<SqlBool> {
  const matches = wordsOf(search)
    // A badge prints an `A` before the digits of a number.
    .map((word) => word.replace(/^a(?=\d{3,}$)/, ''))
    .map((word) => sql`select person_id from person_words where ${wordBeginsWith(word)}`);

  if (matches.length === 0) return sql`true`;

  return sql`${sql.ref(idColumn)} = any(array(${sql.join(matches, sql` intersect `)}))`;
}

/** Deactivating takes effect at once, so nobody is active any more on their last day. */
export function isActiveOn(person: { last_active_day: string | null }, day: string): boolean {
  return person.last_active_day === null || person.last_active_day > day;
}

/** The same, for the rows of `people`. */
export const isActive = ({ today }: Tx) =>
  sql<boolean>`(people.last_active_day is null or people.last_active_day > ${today})`;

/** Children and walk-ins take part, but have no account: nothing is sent to them or lists them. */
export const canHoldAccount = sql<boolean>`people.kind not in ('child', 'walk-in')`;

/** `fullName`, for the rows of `people` or of an alias of it. */
export const fullNameIn = (table = 'people') =>
  sql<string>`trim(${sql.ref(`${table}.name`)} || ' ' || ${sql.ref(`${table}.surname`)})`;

export const accountState = (tx: Tx) => sql<AccountState>`case
  when not ${isActive(tx)} then 'inactive'
  when people.password_hash is null then 'listed'
  else 'active' end`;

type Identifier = { id: number } | { email: string } | { employee_number: string };

function selectPerson(tx: Tx, identifier: Identifier) {
  return tx.db
    .selectFrom('people')
    .select([
      'id',
      'name',
      'surname',
      'email',
      'role',
      'kind',
      'employee_number',
      'employee_id',
      'password_hash',
      'signs_in_by_number',
    ])
    .select(isActive(tx).as('isActive'))
    .where((where) => where.and(identifier));
}

/** Anyone with this id, email or number, active or not. */
export const findPerson = (tx: Tx, identifier: Identifier) =>
  selectPerson(tx, identifier).executeTakeFirst();

export async function findActivePerson(tx: Tx, identifier: Identifier) {
  const person = await findPerson(tx, identifier);

  return person?.isActive ? person : undefined;
}

/** Someone who is active, and stays so until the commit: a deactivation waits, and then sees what was done. */
export function lockActivePerson(tx: Tx, identifier: Identifier) {
  return selectPerson(tx, identifier).where(isActive(tx)).forNoKeyUpdate().executeTakeFirst();
}

/** The same for whoever is calling, who may have been deactivated since the request began. */
export async function lockCaller(tx: Tx, { id }: { id: number }): Promise<void> {
  if (!(await lockActivePerson(tx, { id }))) throw unprocessable('sign_in_expired');
}

export type FoundPerson = NonNullable<Awaited<ReturnType<typeof findPerson>>>;

/** A person as the actor of a command, or without one the system. */
export async function actorOf({ db }: Tx, id: number | null): Promise<Actor> {
  if (id === null) return SYSTEM;

  const { role } = await db
    .selectFrom('people')
    .select('role')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();

  return { kind: 'person', id, role };
}

/** Of a row of `people`. Written out, since the index of roles is partial and a parameter cannot use it. */
export const isAdmin = sql<boolean>`role = 'admin'`;
