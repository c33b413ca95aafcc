import { sql } from 'kysely';

import { problem } from '@contract/problems';
import { CONTENT_COUNTS, type ContentKind } from '@contract/rules/discovery';
import { hasFlag } from '@contract/tenant';
import { fold } from '@contract/text';

import type { Actor } from '../../actor';
import { isAnyOf } from '../../db/lists';
import { takeTurn } from '../../db/locks';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { conflict, forbidden, found, invalid } from '../../refusal';
import { audit } from '../audit';

// What banners, tutorials, tags, custom filters and initiatives share: each is a short list in an order.

const LISTS = {
  banners: { table: 'banners', auditedAs: 'banner' },
  tutorials: { table: 'tutorials', auditedAs: 'tutorial' },
  tags: { table: 'tags', auditedAs: 'tag' },
  filters: { table: 'custom_filters', auditedAs: 'filter' },
  initiatives: { table: 'initiatives', auditedAs: 'initiative' },
} as const;

export interface ItemKey {
  kind: ContentKind;
  id: number;
}

/** The items in order. Edits take turns, so that two cannot both find a title or a place free. */
async function lockList(tx: Tx, kind: ContentKind) {
  if (kind === 'initiatives' && !hasFlag(tx.tenant, 'community')) throw forbidden('feature_off');

  await takeTurn(tx, kind);

  return tx.db
    .selectFrom(LISTS[kind].table)
    .select(['id', 'title'])
    .orderBy('position')
    .orderBy('id')
    .execute();
}

export async function lockItem(tx: Tx, { kind, id }: ItemKey) {
  const items = await lockList(tx, kind);
  const item = found(items.find((each) => each.id === id));

  return { item, others: items.filter((other) => other !== item) };
}

async function renumber({ db }: Tx, kind: ContentKind, items: { id: number }[]): Promise<void> {
  const ids = idsOf(items);

  await db
    .updateTable(LISTS[kind].table)
    .set({ position: sql`array_position(${ids}::integer[], id) - 1` })
    .where(isAnyOf('id', ids))
    .execute();
}

interface Writes {
  insert(position: number): Promise<{ id: number }>;
  update(before: { id: number; title: string }): Promise<unknown>;
}

/** Changes the item that the draft names, or else adds one at the end. Returns its id. */
export async function saveItem(
  tx: Tx,
  actor: Actor,
  kind: ContentKind,
  draft: { id?: number; title: string },
  { insert, update }: Writes,
): Promise<number> {
  const items = await lockList(tx, kind);
  const before =
    draft.id === undefined ? undefined : found(items.find(({ id }) => id === draft.id));
  const max = CONTENT_COUNTS[kind];

  if (!before && items.length >= max) throw conflict('content_full', { max });

  if (items.some((other) => other !== before && fold(other.title) === fold(draft.title))) {
    throw invalid({ title: problem('title_taken') });
  }

  if (before) await update(before);
  const { id } = before ?? (await insert(items.length));

  await audit(tx, actor, [
    { kind: `${LISTS[kind].auditedAs}.${before ? 'updated' : 'created'}`, subjectId: id },
  ]);

  return id;
}

export async function moveItem(
  tx: Tx,
  actor: Actor,
  { kind, id, order }: ItemKey & { order: number },
): Promise<void> {
  const { item, others } = await lockItem(tx, { kind, id });

  await renumber(tx, kind, others.toSpliced(order - 1, 0, item));
  await audit(tx, actor, [
    { kind: `${LISTS[kind].auditedAs}.updated`, subjectId: id, details: { order } },
  ]);
}

export async function deleteItem(tx: Tx, actor: Actor, { kind, id }: ItemKey): Promise<void> {
  const { others } = await lockItem(tx, { kind, id });

  await tx.db.deleteFrom(LISTS[kind].table).where('id', '=', id).execute();
  await renumber(tx, kind, others);
  await audit(tx, actor, [{ kind: `${LISTS[kind].auditedAs}.deleted`, subjectId: id }]);
}
