import { sql } from 'kysely';

import { type Db, ownerOn } from '../db/database';
import type { Engine } from '../db/engine';
import { storedTenants } from '../db/schema';
import type { FileStore } from '../files/store';
import { VERSION } from '../version';
import { type Entry, entryOf, packEntries } from './archive';
import { fileName, FORMAT, MANIFEST, type Manifest, missingName, rowsName } from './contents';
import {
  discoverTables,
  enterTenant,
  PENDING_JOBS,
  PLAIN_TEXT,
  readSequences,
  type Table,
} from './tables';

const FETCHED_ROWS = 500;
const PART_CHARACTERS = 2_000_000;

interface Source {
  engine: Engine;
  files: FileStore;
  storedName(tenantId: number, name: string): string;
  now: Date;
}

interface KeptFile {
  stored: string;
  bytes: number;
}

/** One tenant's rows of a table. A superuser sees every tenant's, so the query names it too. */
function rowsIn(table: Table, tenantId: number | null) {
  if (table.name === PENDING_JOBS) return sql`${table.id} where state < 'completed'`;

  return table.isShared ? table.id : sql`${table.id} where tenant_id = ${sql.lit(tenantId)}`;
}

async function* dumpTable(db: Db, table: Table, tenantId: number | null): AsyncGenerator<Entry> {
  const columns = sql.join(table.columns.map(({ name }) => sql`${sql.id(name)}::text`));

  await sql`declare dumped no scroll cursor for
    select to_json(array[${columns}])::text as line from ${rowsIn(table, tenantId)}`.execute(db);

  let lines: string[] = [];
  let characters = 0;
  let written = 0;

  for (let isLast = false; !isLast;) {
    const { rows } = await sql<{ line: string }>`
      fetch ${sql.lit(FETCHED_ROWS)} from dumped`.execute(db);

    isLast = rows.length < FETCHED_ROWS;
    lines.push(...rows.map(({ line }) => line));
    characters += rows.reduce((sum, { line }) => sum + line.length, 0);

    if (lines.length > 0 && (isLast || characters >= PART_CHARACTERS)) {
      const name = rowsName(tenantId, table.name, written, lines.length);
      yield entryOf(name, `[${lines.join(',\n')}]\n`);

      written += lines.length;
      lines = [];
      characters = 0;
    }
  }

  await sql`close dumped`.execute(db);
}

async function column(db: Db, query: ReturnType<typeof sql<{ name: string }>>): Promise<string[]> {
  return (await query.execute(db)).rows.map(({ name }) => name);
}

/** The manifest and every row, and in the end the files that those rows name. */
async function* dumpRows(db: Db, { storedName, now }: Source): AsyncGenerator<Entry, KeptFile[]> {
  const tables = await discoverTables(db);
  const tenants = (await storedTenants(db)).map(({ id }) => id);
  const jobs = tables.find(({ name }) => name === PENDING_JOBS);

  const filled: [Table, number | null][] = [];
  const files: KeptFile[] = [];
  let rows = 0;

  for (const tenantId of [null, ...tenants]) {
    await enterTenant(tenantId).execute(db);

    for (const table of tables.filter(({ isShared }) => isShared === (tenantId === null))) {
      const counted = await sql<{ count: number }>`
        select count(*) from ${rowsIn(table, tenantId)}`.execute(db);
      const count = counted.rows[0]?.count ?? 0;

      rows += count;
      if (count > 0) filled.push([table, tenantId]);
    }

    if (tenantId === null) continue;

    const kept = await sql<{ name: string; bytes: number }>`
      select name, bytes from files where tenant_id = ${tenantId} and not is_discarded`.execute(db);

    for (const { name, bytes } of kept.rows)
      files.push({ stored: storedName(tenantId, name), bytes });
  }

  const manifest: Manifest = {
    format: FORMAT,
    version: VERSION,
    created_at: now.toISOString(),
    migrations: await column(db, sql`select name from kysely_migration order by 1`),
    tenants,
    tables: tables.map(({ name, columns }) => ({
      name,
      columns: columns.map((each) => each.name),
    })),
    sequences: await readSequences(db),
    queues: jobs ? await column(db, sql`select distinct name from ${rowsIn(jobs, null)}`) : [],
    rows,
    files: files.length,
  };

  yield entryOf(MANIFEST, JSON.stringify(manifest));

  for (const [table, tenantId] of filled) {
    await enterTenant(tenantId).execute(db);
    yield* dumpTable(db, table, tenantId);
  }

  return files;
}

/** Reads as of one moment. On the embedded engine everyone else waits meanwhile. */
async function* dumpSnapshot(source: Source): AsyncGenerator<Entry, KeptFile[]> {
  const lease = await source.engine.lease();
  const db = ownerOn(source.engine, lease);

  try {
    await sql`begin isolation level repeatable read read only; ${PLAIN_TEXT}`.execute(db);

    return yield* dumpRows(db, source);
  } finally {
    await sql`rollback`.execute(db).catch(() => undefined);
    lease.release();
  }
}

async function* entriesOf(source: Source): AsyncGenerator<Entry> {
  // Files never change, and while this is held no job removes one.
  const free = await source.engine.hold('backup');

  try {
    for (const { stored, bytes } of yield* dumpSnapshot(source)) {
      const content = await source.files.read(stored);

      yield content
        ? { name: fileName(stored), size: bytes, content }
        : entryOf(missingName(stored), '');
    }
  } finally {
    await free();
  }
}

/** The tar of every tenant's rows and files, the secrets and the pending jobs. */
export const dump = (source: Source) => packEntries(entriesOf(source));
