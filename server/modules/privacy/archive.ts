import { sql } from 'kysely';

import { type Attachment, FILE_TYPES } from '@contract/endpoint';

import type { Tx } from '../../db/tx';
import { zip } from '../../documents/zip';
import { StreamedFile } from '../../http/attachment';
import type { Call } from '../../http/route';
import type { Subject, TableRule } from '../../personal-data';
import { found } from '../../refusal';
import { wordsFor } from '../../words';
import { audit } from '../audit';
import { selectChildren } from '../families';
import { storedName } from '../files';
import { tableRules } from './rules';
import { findSubject } from './subject';

type Row = Record<string, unknown>;

async function readRows(
  { db }: Tx,
  subject: Subject,
  table: string,
  rule: TableRule,
): Promise<Row[]> {
  const shape = rule.export === 'all' ? {} : rule.export;
  if ('none' in shape) return [];

  const { without = [], adding = {} } = shape;
  const added = Object.entries(adding).flatMap(([name, value]) => [sql.lit(name), value]);

  const { rows } = await sql<{ row: Row }>`
    select (to_jsonb(own) - ${['tenant_id', ...without]}::text[]) || jsonb_build_object(${sql.join(added)}) as row
    from ${sql.table(table)} as own where ${rule.rows(subject)}`.execute(db);

  return rows.map(({ row }) => row);
}

async function readData(tx: Tx, subject: Subject): Promise<Record<string, Row[]>> {
  const data: Record<string, Row[]> = {};

  for (const [table, rule] of tableRules()) {
    const rows = await readRows(tx, subject, table, rule);
    if (rows.length > 0) data[table] = rows;
  }

  return data;
}

/** A child has no account to ask with, so their rows go to their guardian. */
async function readChildren(tx: Tx, guardianId: number) {
  const children = [];

  for (const { id } of await selectChildren(tx, guardianId).execute())
    children.push(await readData(tx, found(await findSubject(tx, id))));

  return children;
}

/** Everything about a person: `data.json`, with their rows by table, and the files that it lists. */
export async function exportPerson(call: Call, { id }: { id: number }): Promise<Attachment> {
  const { tenant, actor, files, locale } = call;

  const { data, children, now, today } = await call.transact(async (tx) => {
    const subject = found(await findSubject(tx, id));
    await audit(tx, actor, [{ kind: 'person.exported', subjectId: id }]);

    return {
      data: await readData(tx, subject),
      children: await readChildren(tx, id),
      now: tx.now,
      today: tx.today,
    };
  });

  async function* entries(): Parameters<typeof zip>[0] {
    const json = JSON.stringify(
      { programme: tenant.name, exported_at: now, data, children },
      null,
      2,
    );
    yield ['data.json', [Buffer.from(json)]];

    for (const name of (data.files ?? []).map((file) => String(file.name))) {
      const content = await files.read(storedName(tenant.id, name));

      // It may have been replaced since its row was read.
      if (content) yield [`files/${name}`, content];
    }
  }

  return {
    name: `${today} ${wordsFor(locale, 'privacy')('archiveName')}.zip`,
    content: new StreamedFile(zip(entries()), FILE_TYPES.zip),
  };
}
