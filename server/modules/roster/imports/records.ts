import type { Selectable, Updateable } from 'kysely';

import { IMPORT_KEEPING, IMPORT_PERMISSIONS, type ImportKind } from '@contract/rules/imports';
import { HOUR_MS } from '@contract/time';

import { type Actor, personIdOf, requireScope } from '../../../actor';
import { isAnyOf } from '../../../db/lists';
import type { Tables } from '../../../db/tables';
import type { Tx } from '../../../db/tx';
import { idsOf } from '../../../ids';
import { everyMinute, type Routine } from '../../../jobs/routine';
import { found } from '../../../refusal';
import { discardFiles } from '../../files';

export type Import = Selectable<Tables['imports']>;

export type ImportChanges = Updateable<Tables['imports']>;

export const hoursFromNow = ({ now }: Tx, hours: number) =>
  new Date(now.getTime() + hours * HOUR_MS);

export const selectImport = ({ db }: Tx, id: number) =>
  db.selectFrom('imports').selectAll().where('id', '=', id);

export const updateImport = ({ db }: Tx, id: number, changes: ImportChanges) =>
  db.updateTable('imports').set(changes).where('id', '=', id);

/** An import as it is once nobody else is changing it. */
export async function lockImport(tx: Tx, actor: Actor, id: number): Promise<Import> {
  const record = found(await selectImport(tx, id).forNoKeyUpdate().executeTakeFirst());
  requireScope(tx.tenant, actor, IMPORT_PERMISSIONS[record.kind]);

  return record;
}

export function createImport(
  tx: Tx,
  actor: Actor,
  fields: { kind: ImportKind; file_name: string; file?: string },
): Promise<Import> {
  return tx.db
    .insertInto('imports')
    .values({
      ...fields,
      state: 'reading',
      author_id: personIdOf(actor),
      created_at: tx.now,
      expires_at: hoursFromNow(tx, IMPORT_KEEPING.openHours),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Removes imports that were never applied, with their files and rows. */
export async function removeImports(tx: Tx, ids: number[]): Promise<void> {
  const removed = await tx.db
    .deleteFrom('imports')
    .where(isAnyOf('id', ids))
    .where('state', '!=', 'done')
    .returning('file')
    .execute();

  await discardFiles(
    tx,
    removed.map(({ file }) => file),
  );
}

/** A finished import keeps its counts for good, and nothing about anyone in its file. */
export const expireImports: Routine = {
  name: 'expire-imports',
  periodOf: everyMinute,

  async run(tx) {
    const expired = await tx.db
      .updateTable('imports')
      .set({ expires_at: null })
      .where('expires_at', '<=', tx.now)
      .returning('id')
      .execute();
    const ids = idsOf(expired);
    if (ids.length === 0) return;

    await tx.db.deleteFrom('import_rows').where(isAnyOf('import_id', ids)).execute();
    await removeImports(tx, ids);
  },
};
