import { type Expression, sql, type SqlBool } from 'kysely';

import { found } from '../refusal';
import type { Tables } from './tables';
import type { Tx } from './tx';

/** The tables whose rows have an `id`. */
export type RecordTable = {
  [Table in keyof Tables]: 'id' extends keyof Tables[Table] ? Table : never;
}[keyof Tables];

/** Refuses with a 404 unless this tenant has the record. */
export async function requireRecord({ db }: Tx, table: RecordTable, id: number): Promise<void> {
  const { rows } = await sql`select from ${sql.table(table)} where id = ${id}`.execute(db);

  found(rows[0]);
}

/** Makes changes to these records take turns. Rows that merely point to them do not wait. */
export async function lockRecords({ db }: Tx, table: RecordTable, ids: number[]): Promise<void> {
  await sql`
    select from ${sql.table(table)} where id = any(${ids}) order by id for no key update`.execute(
    db,
  );
}

/** Whether a row's `person_id` and `activity_id` are those of one of these. */
export function isAnyPart(
  parts: { person_id: number; activity_id: number }[],
): Expression<SqlBool> {
  return sql`(person_id, activity_id) in (select * from unnest(
    ${parts.map(({ person_id }) => person_id)}::integer[],
    ${parts.map(({ activity_id }) => activity_id)}::integer[]))`;
}
