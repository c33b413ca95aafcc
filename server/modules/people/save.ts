import type { Insertable, Updateable } from 'kysely';

import { fullName, sortKey, wordsOf } from '@contract/text';

import type { Person } from '../../actor';
import { isAnyOf } from '../../db/lists';
import type { Tables } from '../../db/tables';
import type { Tx } from '../../db/tx';
import { found } from '../../refusal';

type Derived = 'sort_name' | 'first_active_day' | 'created_at';

export type NewPerson = Omit<Insertable<Tables['people']>, Derived>;
export type PersonChanges = Omit<Updateable<Tables['people']>, Derived>;

const SEARCHED = ['id', 'name', 'surname', 'email', 'employee_number'] as const;

async function indexWords(
  { db }: Tx,
  person: Pick<NewPerson, 'name' | 'surname' | 'email' | 'employee_number'> & { id: number },
) {
  const text = [fullName(person), person.email, person.employee_number].join(' ');

  // `Pérez-Gil` is found whole and by either half.
  const words = wordsOf(`${text} ${fullName(person).replace(/[-'’]/g, ' ')}`);

  await db
    .insertInto('person_words')
    .values(words.map((word) => ({ word, person_id: person.id })))
    .execute();
}

export async function createPerson(tx: Tx, person: NewPerson): Promise<Person> {
  const created = await tx.db
    .insertInto('people')
    .values({
      ...person,
      sort_name: sortKey(fullName(person)),
      first_active_day: tx.today,
      created_at: tx.now,
    })
    .returning(SEARCHED)
    .executeTakeFirstOrThrow();

  await indexWords(tx, created);

  return { kind: 'person', id: created.id, role: person.role };
}

/** Changes the given columns and no others, and keeps sorting and search in step. */
export async function updatePerson(tx: Tx, id: number, changes: PersonChanges): Promise<void> {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  if (given.length === 0) return;

  const person = found(
    await tx.db
      .updateTable('people')
      .set(changes)
      .where('id', '=', id)
      .returning(SEARCHED)
      .executeTakeFirst(),
  );
  if (!given.some(([column]) => SEARCHED.some((searched) => searched === column))) return;

  await tx.db
    .updateTable('people')
    .set({ sort_name: sortKey(fullName(person)) })
    .where('id', '=', id)
    .execute();
  await tx.db.deleteFrom('person_words').where('person_id', '=', id).execute();
  await indexWords(tx, person);
}

export async function setArticulator(
  { db }: Tx,
  ids: number[],
  articulatorId: number | null,
): Promise<void> {
  await db
    .updateTable('people')
    .set({ articulator_id: articulatorId })
    .where(isAnyOf('id', ids))
    .execute();
}

export async function renameCompany({ db }: Tx, from: string, to: string): Promise<void> {
  await db.updateTable('people').set({ company: to }).where('company', '=', from).execute();
}
