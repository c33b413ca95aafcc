import { sql } from 'kysely';

import { FIELDS_OF } from '@contract/rules/imports';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { isAdmin } from '../people';

const managed = (column: string) => sql<string>`coalesce(
  (select ${sql.ref(column)} from profiles where person_id = people.id), '')`;

/** People, with each field of a roster under its own name. */
export function selectRoster({ db }: Tx) {
  return db
    .selectFrom('people')
    .select(['id', 'employee_number', 'name', 'surname', 'email', 'birthday'])
    .select(['area', 'company', 'region', 'workplace'])
    .select([
      sql<string | null>`(
        select employee_number from people as other where other.id = people.articulator_id)`.as(
        'articulator_number',
      ),
      managed('optional_field_one').as('optional_field_one'),
      managed('optional_field_two').as('optional_field_two'),
    ]);
}

/** A second surname is joined to the first as it is read. */
export const STORED_FIELDS = FIELDS_OF.roster.filter((field) => field !== 'second_surname');

export type StoredField = (typeof STORED_FIELDS)[number];

/** Who those are that a file lacks. */
export async function loadAbsent({ db }: Tx, absent: { id: number }[]) {
  return db
    .selectFrom('people')
    .select(['name', 'surname', isAdmin.as('isFlagged')])
    .select(sql<string>`employee_number`.as('employee_number'))
    .where(isAnyOf('id', idsOf(absent)))
    .orderBy('sort_name')
    .execute();
}
