import type { InferType, ISchema } from 'yup';

import { array, boolean, choice, number, object, string, text } from './fields';

/** Output fields. They describe and filter a reply, and are never validated. */
export const out = {
  integer: number().integer().defined(),
  number: number().defined(),
  string: string().defined(),
  boolean: boolean().defined(),
  day: string().defined().meta({ format: 'date' }),
  instant: string().defined().meta({ format: 'date-time' }),
};

export const PAGE_SIZES = { cards: 12, rows: 30, options: 200 } as const;

const MAX_PAGE = 100_000;

const pageMeta = object({
  current_page: out.integer,
  last_page: out.integer,
  per_page: out.integer,
  total: out.integer,
});

export type PageMeta = InferType<typeof pageMeta>;

export interface Page<Row> {
  data: Row[];
  meta: PageMeta;
}

export const rowsOf = <Row>(row: ISchema<Row>) => array(row).defined();

export const pageOf = <Row>(row: ISchema<Row>) => object({ data: rowsOf(row), meta: pageMeta });

/** The reply of a change to one or many records. */
export const changed = object({ data: object({ changed: out.integer }) });

export const pageQuery = { 'page[number]': number().integer().min(1).max(MAX_PAGE) };

export const searchQuery = { 'filter[search]': text(100) };

/** A sort by one of `keys`, descending when it starts with a minus. */
export function sortBy<const Key extends string>(keys: readonly Key[]) {
  return choice(keys.flatMap((key): (Key | `-${Key}`)[] => [key, `-${key}`]));
}
