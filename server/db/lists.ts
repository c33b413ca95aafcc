import { type Expression, type SelectQueryBuilder, sql, type SqlBool } from 'kysely';

import { splitList } from '@contract/fields';
import type { Page } from '@contract/replies';
import { wordsOf } from '@contract/text';

interface Paging {
  'page[number]'?: number;
}

const metaOf = (page: number, size: number, total: number) => ({
  current_page: page,
  last_page: Math.max(Math.ceil(total / size), 1),
  per_page: size,
  total,
});

function countOf<Schema, From extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, From, Row>,
) {
  return query
    .clearSelect()
    .clearOrderBy()
    .select(sql<number>`count(*)`.as('total'))
    .$castTo<{ total: number }>();
}

export async function countRows<Schema, From extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, From, Row>,
): Promise<number> {
  const [counted] = await countOf(query).execute();

  return counted?.total ?? 0;
}

/**
 * One page of a query and its total, in one round trip. The total is a subquery, which runs once:
 * under row-level security `count(*) over ()` is several times slower. Given a `key` column, the page
 * is picked by its keys first, so that nothing costly is joined or worked out for the other rows.
 */
export async function paginate<Schema, From extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, From, Row>,
  { 'page[number]': page = 1 }: Paging,
  size: number,
  key?: string,
): Promise<Page<Row>> {
  const offset = (page - 1) * size;

  // PostgreSQL reuses a prepared plan only when it knows how few rows are wanted.
  const limited = query.limit(sql.lit(size));
  const skipping = offset === 0 ? limited : limited.offset(offset);

  const keysOf = (column: string) => skipping.clearSelect().select(sql.ref(column).as('key'));
  const rows = key
    ? query.where(sql<boolean>`${sql.ref(key)} = any(array${keysOf(key)})`)
    : skipping;

  const data = await rows
    .select(sql<number>`${countOf(query)}`.as('rows_in_all'))
    .$castTo<Row & { rows_in_all: number }>()
    .execute();

  // A page past the end has no row to carry it.
  const total = data[0]?.rows_in_all ?? (page === 1 ? 0 : await countRows(query));

  return { data, meta: metaOf(page, size, total) };
}

/** One page of a short list that is already at hand. */
export function pageOfList<Row>(
  rows: Row[],
  { 'page[number]': page = 1 }: Paging,
  size: number,
): Page<Row> {
  return {
    data: rows.slice((page - 1) * size, page * size),
    meta: metaOf(page, size, rows.length),
  };
}

export function presentPage<Row, Shown>(
  page: Page<Row>,
  present: (row: Row) => Shown,
): Page<Shown> {
  return { data: page.data.map(present), meta: page.meta };
}

/** The `order by` of a `sort` parameter. The tie-breaker keeps a row from showing on two pages. */
export function ordering<Key extends string>(
  columns: Record<Key, string>,
  sort: NoInfer<Key | `-${Key}`>,
  tieBreaker: string,
): Expression<unknown> {
  const direction = sql.raw(sort.startsWith('-') ? 'desc' : 'asc');
  const column = new Map(Object.entries<string>(columns)).get(sort.replace(/^-/, ''));

  return sql`${sql.ref(column ?? tieBreaker)} ${direction}, ${sql.ref(tieBreaker)} ${direction}`;
}

/** `= any(…)` keeps one statement text for lists of every length, and accepts an empty one. */
export function isAnyOf(column: string, values: readonly (string | number)[]): Expression<SqlBool> {
  return sql`${sql.ref(column)} = any(${values})`;
}

/**
 * For a few values from a fixed set, such as statuses. Written into the statement, they let the planner
 * read an index in order, which it cannot do for a list that it does not know.
 */
export function isAmong(column: string, values: readonly (string | number)[]): Expression<SqlBool> {
  const literals = [...new Set(values)].sort().map((value) => sql.lit(value));

  return literals.length > 0 ? sql`${sql.ref(column)} in (${sql.join(literals)})` : sql`false`;
}

/** A comma-separated filter over a fixed set, which lets everything through when it is absent. */
export function isInList(column: string, list: string | undefined): Expression<SqlBool> {
  return list ? isAmong(column, splitList(list)) : sql`true`;
}

/** Whether a folded column holds every word of a search. `%` and `_` are ordinary characters. */
export function containsWords(column: string, search: string): Expression<SqlBool> {
  const tests = wordsOf(search).map((word) => sql`strpos(${sql.ref(column)}, ${word}) > 0`);

  return sql`(${sql.join([sql`true`, ...tests], sql` and `)})`;
}

/** For short lists. Long ones sort by a stored `sortKey`, which an index can hold. */
export function inSpanishOrder(column: string): Expression<string> {
  // The embedded engine lacks `es-x-icu`, and the root collation would take ñ for an accented n.
  return sql`replace(lower(${sql.ref(column)} collate "und-x-icu"), 'ñ', 'nzz')`;
}
