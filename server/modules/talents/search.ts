import { type RawBuilder, sql } from 'kysely';

import type { TalentCard, TalentQuery } from '@contract/api/talents';
import { splitList } from '@contract/fields';
import { type Page, PAGE_SIZES } from '@contract/replies';
import { SKILL_SCORE } from '@contract/rules/profile';
import { offersFilter, type TalentFilter, VERIFIED } from '@contract/rules/talents';
import { wordsOf } from '@contract/text';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { forbidden } from '../../refusal';
import { isActive, wordBeginsWith } from '../people';
import { isListedFor } from './access';
import { presentCards, selectCards } from './cards';

/** A query for `person_id`s. */
type Selection = RawBuilder<unknown>;

/**
 * The ids and sort keys of those in whose name each word begins a word. The same table holds emails and
 * employee numbers, which a visitor could spell out by searching: the test of `listed_words` leaves them aside.
 */
function named({ today }: Tx, search = ''): RawBuilder<unknown> | undefined {
  const matches = wordsOf(search).map(
    (word) => sql`select distinct person_id as id, listed_as as sort_name from person_words
      where ${wordBeginsWith(word)} and word !~ '[@0-9]'
        and listed_as is not null and (listed_until is null or listed_until > ${today})`,
  );

  return matches.length > 0 ? sql.join(matches, sql` intersect `) : undefined;
}

function skilledIn(ids: number[]): Selection {
  const skills = ids.filter((id) => id !== VERIFIED);

  const tests = [
    sql`is_chosen`,
    ...(skills.length > 0 ? [sql`skill_id = any(${skills})`] : []),
    ...(ids.includes(VERIFIED) ? [sql`evaluation >= ${sql.lit(SKILL_SCORE.passing)}`] : []),
  ];

  return sql`select person_id from person_skills where ${sql.join(tests, sql` and `)}`;
}

const livingIn = (column: string) => (ids: number[]) =>
  sql`select person_id from profiles where ${sql.ref(column)} = any(${ids})`;

const caringFor = (ids: number[]) =>
  sql`select person_id from person_causes where cause_id = any(${ids})`;

/** Those that tend to match the fewest people come first. */
const SELECTIONS: [TalentFilter, (ids: number[]) => Selection][] = [
  ['localities', livingIn('locality_id')],
  ['states', livingIn('state_id')],
  ['skills', skilledIn],
  ['interests', caringFor],
  ['countries', livingIn('country_id')],
];

function selectionsOf({ tenant }: Tx, query: TalentQuery): Selection[] {
  return SELECTIONS.flatMap(([filter, select]) => {
    const ids = splitList(query[`filter[${filter}]`]).map(Number);

    if (ids.length === 0) return [];
    if (!offersFilter(tenant, filter)) throw forbidden('feature_off');

    return [select(ids)];
  });
}

/**
 * One page of a search, in one statement. The first selection names the candidates and the
 * others are looked up for each, so the cost follows the matches and not the size of the tenant.
 */
export async function searchTalents(
  tx: Tx,
  actor: Actor,
  query: TalentQuery,
): Promise<Page<TalentCard>> {
  const byName = named(tx, query['filter[name]']);
  const selections = selectionsOf(tx, query);
  const { 'page[number]': wanted = 1 } = query;
  const size = sql.lit(PAGE_SIZES.cards);

  const candidates =
    byName ?? sql`select id, sort_name from people where ${isListedFor(actor)} and ${isActive(tx)}`;
  const isFiltered = byName !== undefined || selections.length > 0;

  const tests = selections.map((selection, index) =>
    index === 0 && !byName ? sql`id = any(array(${selection}))` : sql`id in (${selection})`,
  );

  // The words of a name say only that their person is listed.
  if (byName && actor.kind === 'visitor')
    tests.push(sql`id in (select id from people where ${isListedFor(actor)})`);

  // Matches are found once, to be counted and sorted. With no filter, an index has them in order.
  const page = sql<{ total: number; ids: number[] }>`(
    with matches as ${sql.raw(isFiltered ? 'materialized' : 'not materialized')} (
      select * from (${candidates}) as candidates where ${sql.join([sql`true`, ...tests], sql` and `)})
    select total, array(
      select id from matches order by sort_name, id limit ${size}
      offset least(${wanted - 1}, greatest(total - 1, 0) / ${size}) * ${size}) as ids
    from (select count(*) as total from matches) as counted offset 0)`;

  const rows = await selectCards(tx, actor)
    .innerJoin(page.as('page'), (join) => join.on(sql<boolean>`people.id = any(page.ids)`))
    .select('page.total')
    .orderBy('sort_name')
    .orderBy('people.id')
    .execute();

  // A page past the end is the last one, so only a search without matches has no row.
  const total = rows[0]?.total ?? 0;
  const last = Math.max(Math.ceil(total / PAGE_SIZES.cards), 1);

  return {
    data: await presentCards(tx, actor, rows),
    meta: {
      current_page: Math.min(wanted, last),
      last_page: last,
      per_page: PAGE_SIZES.cards,
      total,
    },
  };
}
