import { sql } from 'kysely';

import type { adminStaffApi, PersonRecord } from '@contract/api/admin/staff';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';

import { isAnyOf, isInList, ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { found, foundAll } from '../../refusal';
import { selectUnfinishedOf } from '../activities';
import { accountState, matchesPerson } from '../people';

const SORTS = { name: 'sort_name', role: 'role', created_at: 'created_at' };

function selectPeople(tx: Tx) {
  return tx.db
    .selectFrom('people')
    .select(['id', 'name', 'surname', 'email', 'role', 'kind', 'employee_number'])
    .select(['area', 'region', 'company', 'created_at', accountState(tx).as('state')])
    .where('erased_at', 'is', null)
    .where('kind', '!=', 'child');
}

export async function loadPeople(tx: Tx, ids: number[]) {
  return foundAll(await selectPeople(tx).where(isAnyOf('id', ids)).execute(), ids);
}

export async function listPeople(tx: Tx, input: InputOf<typeof adminStaffApi.list>) {
  const { 'filter[state]': state, 'filter[articulator_id]': articulatorId } = input;
  if (articulatorId) await loadPeople(tx, [articulatorId]);

  const query = selectPeople(tx)
    .where(matchesPerson('people.id', input['filter[search]'] ?? ''))
    .where(isInList('role', input['filter[role]']))
    .where(state ? sql<boolean>`${accountState(tx)} = ${state}` : sql.lit(true))
    .where(articulatorId ? sql<boolean>`articulator_id = ${articulatorId}` : sql.lit(true))
    .orderBy(ordering(SORTS, input.sort ?? 'name', 'id'));

  return presentPage(await paginate(query, input, PAGE_SIZES.rows), (row) => ({
    ...row,
    created_at: row.created_at.toISOString(),
  }));
}

const named = sql`json_build_object('id', other.id, 'name', other.name, 'surname', other.surname)`;

export async function showPerson(tx: Tx, id: number): Promise<{ data: PersonRecord }> {
  const person = await selectPeople(tx)
    .select([
      'is_suspended',
      'workplace',
      sql<number | null>`(
        select min(organization_id) from organization_representatives where person_id = people.id)`.as(
        'organization_id',
      ),
      sql<string | null>`(
        select employee_number from people as other where other.id = people.employee_id)`.as(
        'relative_of',
      ),
      sql<PersonRecord['articulator']>`(
        select ${named} from people as other where other.id = people.articulator_id)`.as(
        'articulator',
      ),
      sql<PersonRecord['relatives']>`(
        select coalesce(json_agg(${named} order by sort_name), '[]')
        from people as other where other.employee_id = people.id and other.kind <> 'child')`.as(
        'relatives',
      ),
      sql<number>`(select count(*) from people as other where other.articulator_id = people.id)`.as(
        'dependents',
      ),
    ])
    .where('id', '=', id)
    .executeTakeFirst()
    .then(found);

  const activities = await selectUnfinishedOf(tx, id).execute();

  return { data: { ...person, activities, created_at: person.created_at.toISOString() } };
}
