import type { Insertable } from 'kysely';

import { fullName, sortKey, wordsOf } from '@contract/text';

import type { Person } from '../../actor';
import type { Tables } from '../../db/tables';
import type { Tx } from '../../db/tx';

export type NewPerson = Omit<
  Insertable<Tables['people']>,
  'sort_name' | 'first_active_day' | 'created_at'
>;

export async function createPerson({ db, now, today }: Tx, person: NewPerson): Promise<Person> {
  const { id } = await db
    .insertInto('people')
    .values({
      ...person,
      sort_name: sortKey(fullName(person)),
      first_active_day: today,
      created_at: now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  const words = wordsOf([fullName(person), person.email, person.employee_number].join(' '));

  await db
    .insertInto('person_words')
    .values(words.map((word) => ({ word, person_id: id })))
    .execute();

  return { kind: 'person', id, role: person.role };
}
