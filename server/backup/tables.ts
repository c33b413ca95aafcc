import { type RawBuilder, sql } from 'kysely';

import type { Db } from '../db/database';
import { EXEMPT_TABLES } from '../db/isolation';
import { ownTables } from '../db/schema';
import { queueSchema } from '../jobs/job';

export interface Table {
  name: string;
  id: RawBuilder<unknown>;
  isShared: boolean;
  columns: { name: string; type: string }[];
}

/** The queue's unfinished jobs travel as one more table. */
export const PENDING_JOBS = 'pending_jobs';

/** Without its state, a job that was running is simply due again. */
const JOB_COLUMNS = [
  'id',
  'name',
  'data',
  'priority',
  'policy',
  'retry_limit',
  'retry_count',
  'retry_delay',
  'retry_backoff',
  'start_after',
  'expire_in',
  'created_on',
];

/** Values travel as text, which must mean the same to every server. */
export const PLAIN_TEXT = sql`
  set local timezone = 'UTC';
  set local datestyle = 'ISO, YMD';
  set local intervalstyle = 'postgres';
  set local extra_float_digits = 3;
  set local bytea_output = 'hex';
  set local statement_timeout = 0;
  set local idle_in_transaction_session_timeout = 0`;

/** Row-level security binds the owner too, so rows move one tenant at a time. */
export const enterTenant = (tenantId: number | null) =>
  sql`select set_config('tequio.tenant', ${String(tenantId ?? '')}, true)`;

async function columnsOf(db: Db, schema: RawBuilder<string> | string, table: string) {
  const { rows } = await sql<Table['columns'][number]>`
    select attname as name, format_type(atttypid, atttypmod) as type from pg_attribute
    where attrelid = to_regclass(format('%I.%I', ${schema}::text, ${table}::text))
      and attnum > 0 and not attisdropped and attgenerated = ''
    order by attnum`.execute(db);

  return rows;
}

/** What a backup holds, as the schema itself tells it. The shared tables come first. */
export async function discoverTables(db: Db): Promise<Table[]> {
  const tables: Table[] = [];

  for (const name of await ownTables(db)) {
    if (name.startsWith('kysely_')) continue;

    const columns = await columnsOf(db, sql`current_schema()`, name);
    tables.push({ name, id: sql.id(name), isShared: EXEMPT_TABLES.includes(name), columns });
  }

  const queue = await queueSchema(db);
  const columns = (await columnsOf(db, queue, 'job')).filter(({ name }) =>
    JOB_COLUMNS.includes(name),
  );

  if (columns.length > 0)
    tables.push({ name: PENDING_JOBS, id: sql.id(queue, 'job'), isShared: true, columns });

  return tables.toSorted((one, other) => Number(other.isShared) - Number(one.isShared));
}

/** Where each of our tables' counters stands, so that no id is ever given twice. */
export async function readSequences(db: Db) {
  const { rows } = await sql<{ name: string; value: number }>`
    select sequencename as name, last_value as value from pg_sequences
    join pg_depend on objid = format('%I.%I', schemaname, sequencename)::regclass
      and classid = 'pg_class'::regclass and refclassid = 'pg_class'::regclass
    join pg_class on pg_class.oid = refobjid
    where schemaname = current_schema() and last_value is not null
      and relname = any(${await ownTables(db)})
    order by 1`.execute(db);

  return rows;
}
