import type { ColumnType } from 'kysely';

/** Read as a value, written as its `JSON.stringify`. */
export type Json<Value> = ColumnType<Value, string, string>;

export type Instant = ColumnType<Date, Date | string, Date | string>;

/** `YYYY-MM-DD`. */
export type Day = string;
