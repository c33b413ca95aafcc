import { text } from 'node:stream/consumers';

import { sql } from 'kysely';

import { type Db, ownerOf } from '../db/database';
import type { Engine } from '../db/engine';
import { migrate } from '../db/migrate';
import { MIGRATIONS } from '../db/migrations';
import { dropOwnTables, storedTenants } from '../db/schema';
import type { FileStore } from '../files/store';
import { installQueue } from '../jobs/queue';
import { StartError } from '../start-error';
import { DamagedArchive } from './archive';
import { type Item, type Manifest, type Progress, readBackup } from './contents';
import { discoverTables, enterTenant, PENDING_JOBS, PLAIN_TEXT, type Table } from './tables';

export function refuseNewer({ migrations, version }: Manifest): void {
  if (migrations.some((name) => !Object.hasOwn(MIGRATIONS, name))) {
    throw new StartError(
      `This backup is from a newer Tequio (${version}): restore it with that version or a later one.`,
    );
  }
}

async function refuseOccupied(db: Db): Promise<void> {
  const [tenant] = await storedTenants(db);

  if (tenant) {
    throw new StartError(
      `This database holds tenant ${tenant.id}: restore into an empty DATA_DIR or DATABASE_URL.`,
    );
  }
}

/** Makes the schema what it was when the backup was taken. */
async function prepareSchema(engine: Engine, { migrations, queues }: Manifest): Promise<void> {
  const owner = ownerOf(engine);

  await refuseOccupied(owner);
  await dropOwnTables(owner);
  await migrate(owner, migrations);
  await installQueue(
    engine,
    queues.map((name) => ({ name })),
  );
}

/** The statement that inserts a part, for each table of the backup. */
function insertersOf(manifest: Manifest, tables: Table[]) {
  return new Map(
    manifest.tables.map(({ name, columns }) => {
      const table = tables.find((each) => each.name === name);
      if (!table) throw new DamagedArchive(`its migrations make no table ${name}`);

      const values = columns.map((column, index) => {
        const type = table.columns.find((each) => each.name === column)?.type;
        if (!type) throw new DamagedArchive(`its migrations make no column ${name}.${column}`);

        return sql`(line ->> ${sql.lit(index)})::${sql.raw(type)}`;
      });

      const insert = (part: string) => sql`
        insert into ${table.id} (${sql.join(columns.map((column) => sql.id(column)))})
        overriding system value
        select ${sql.join(values)} from jsonb_array_elements(${part}::jsonb) as line`;

      return [name, insert];
    }),
  );
}

/** Rows come back as they were: no trigger may take them for news. Foreign keys are still checked. */
async function withoutTriggers(db: Db, tables: Table[], work: () => Promise<void>): Promise<void> {
  const own = tables.filter(({ name }) => name !== PENDING_JOBS);

  for (const { id } of own) await sql`alter table ${id} disable trigger user`.execute(db);
  await sql`set constraints all deferred`.execute(db);
  await work();

  // Without statistics, each check of a key could read a whole tenant.
  await sql`analyze ${sql.join(own.map(({ id }) => id))}`.execute(db);
  await sql`set constraints all immediate`.execute(db);
  for (const { id } of own) await sql`alter table ${id} enable trigger user`.execute(db);
}

interface Loading {
  engine: Engine;
  files: FileStore;
  manifest: Manifest;
  tar: AsyncIterable<Buffer>;
  progress: Progress;
}

/** Fills an empty database in one transaction, which commits only once every file is stored. */
export async function load({ engine, files, manifest, tar, progress }: Loading): Promise<void> {
  const owner = ownerOf(engine);
  await prepareSchema(engine, manifest);

  await owner.transaction().execute(async (db) => {
    await sql`${PLAIN_TEXT}; lock table tenants`.execute(db);
    await refuseOccupied(db);

    const tables = await discoverTables(db);
    const inserters = insertersOf(manifest, tables);

    async function restore(item: Item): Promise<void> {
      if (item.kind === 'file') await files.write(item.stored, item.entry.content);
      if (item.kind !== 'rows') return;

      const insert = inserters.get(item.table);
      if (!insert) throw new DamagedArchive(`its manifest lacks ${item.table}`);

      await enterTenant(item.tenantId).execute(db);
      await insert(await text(item.entry.content)).execute(db);
    }

    await withoutTriggers(db, tables, async () => void (await readBackup(tar, progress, restore)));

    for (const { name, value } of manifest.sequences)
      await sql`select setval(quote_ident(${name}), ${value})`.execute(db);
  });

  await migrate(owner);
}
