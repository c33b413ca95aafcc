import { json } from 'node:stream/consumers';

import type { InferType } from 'yup';

import { array, number, object, string } from '@contract/fields';

import { StartError } from '../start-error';
import { DamagedArchive, type Entry, unpackEntries } from './archive';

export const FORMAT = 1;
export const MANIFEST = 'manifest.json';

const names = array(string().required()).required();
const count = number().integer().min(0).required();

const manifest = object({
  format: count,
  version: string().required(),
  created_at: string().required(),
  migrations: names,
  tenants: array(count).required(),
  tables: array(object({ name: string().required(), columns: names })).required(),
  sequences: array(object({ name: string().required(), value: count })).required(),
  queues: names,
  rows: count,
  files: count,
});

export type Manifest = InferType<typeof manifest>;

/** Stands for the tenant of rows that belong to none. */
const SHARED = 'shared';

/** Each part is a JSON array of rows, and each row an array of its columns as text. */
export const rowsName = (tenantId: number | null, table: string, first: number, rows: number) =>
  `rows/${tenantId ?? SHARED}/${table}/${first}+${rows}.json`;

export const fileName = (stored: string) => `files/${stored}`;

/** An empty entry, for a file that had a row and no bytes. */
export const missingName = (stored: string) => `missing/${stored}`;

export type Item =
  | { kind: 'manifest'; manifest: Manifest }
  | { kind: 'rows'; tenantId: number | null; table: string; rows: number; entry: Entry }
  | { kind: 'file' | 'missing'; stored: string; entry: Entry };

async function readManifest({ name, content }: Entry): Promise<Item> {
  if (name !== MANIFEST) throw new DamagedArchive('it has no manifest');

  const read = await json(content);

  if (Object(read).format > FORMAT)
    throw new StartError('This backup is of a newer format: restore it with a later Tequio.');

  if (!manifest.isValidSync(read, { strict: true }))
    throw new DamagedArchive('its manifest is faulty');

  return { kind: 'manifest', manifest: read };
}

function itemOf(entry: Entry): Item {
  const [, tenant, table, rows] =
    /^rows\/(\d+|shared)\/(\w+)\/\d+\+(\d+)\.json$/.exec(entry.name) ?? [];

  if (table) {
    const tenantId = tenant === SHARED ? null : Number(tenant);

    return { kind: 'rows', tenantId, table, rows: Number(rows), entry };
  }

  const [, folder, stored] = /^(files|missing)\/(\d+\/[\w-]+(?:\.\w+)?)$/.exec(entry.name) ?? [];
  if (!stored) throw new DamagedArchive(`it holds ${entry.name}`);

  return { kind: folder === 'files' ? 'file' : 'missing', stored, entry };
}

/** Told how many rows and files have passed, of how many. */
export type Progress = (done: number, total: number) => void;

export interface Summary {
  manifest: Manifest;
  missing: string[];
}

/** Goes through the tar of a backup, checking all of it. */
export async function readBackup(
  tar: AsyncIterable<Buffer>,
  progress: Progress,
  visit?: (item: Item) => Promise<void>,
): Promise<Summary> {
  const missing: string[] = [];
  let head: Manifest | undefined;
  let done = 0;

  for await (const entry of unpackEntries(tar)) {
    const item: Item = head ? itemOf(entry) : await readManifest(entry);
    await visit?.(item);

    if (item.kind === 'manifest') head = item.manifest;
    else done += item.kind === 'rows' ? item.rows : 1;

    if (item.kind === 'missing') missing.push(item.stored);
    if (head) progress(done, head.rows + head.files);
  }

  if (!head || done !== head.rows + head.files) throw new DamagedArchive('parts are missing');

  return { manifest: head, missing };
}
