import { type Catalog, type CatalogItem, MAX_CATALOG_ITEMS } from '@contract/api/admin/catalogs';
import { problem } from '@contract/problems';
import { sortKey } from '@contract/text';

import type { Actor } from '../../actor';
import { takeTurn } from '../../db/locks';
import type { Tx } from '../../db/tx';
import { found, invalid } from '../../refusal';
import { audit } from '../audit';
import { renameCompany } from '../people';

const AUDITED_AS = { skills: 'skill', causes: 'cause', companies: 'company' } as const;

type Draft = CatalogItem & { catalog: Catalog };

/** The items as they stand. Edits take turns, so that two cannot both find a title free. */
async function lockCatalog(tx: Tx, catalog: Catalog) {
  await takeTurn(tx, catalog);

  return tx.db.selectFrom(catalog).select(['id', 'title']).execute();
}

function refuseTakenTitle(others: { title: string }[], title: string): void {
  if (others.some((other) => sortKey(other.title) === sortKey(title)))
    throw invalid({ title: problem('title_taken') });
}

function columnsOf({ catalog, title, url, cover }: Draft) {
  if (url !== undefined && catalog !== 'skills') throw invalid({ url: problem('unknown_field') });
  if (cover !== undefined && catalog !== 'causes')
    throw invalid({ cover: problem('unknown_field') });

  return { title, url, cover };
}

async function insertItem({ db }: Tx, draft: Draft): Promise<number> {
  const { id } = await db
    .insertInto(draft.catalog)
    .values({
      ...columnsOf(draft),
      ...(draft.catalog === 'causes' && { cover: draft.cover ?? 'community' }),
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  return id;
}

export const createCause = (tx: Tx, cause: Pick<CatalogItem, 'title' | 'cover'>) =>
  insertItem(tx, { ...cause, catalog: 'causes' });

export async function createItem(tx: Tx, actor: Actor, draft: Draft): Promise<number> {
  const items = await lockCatalog(tx, draft.catalog);

  if (items.length >= MAX_CATALOG_ITEMS)
    throw invalid({ title: problem('too_many', { max: MAX_CATALOG_ITEMS }) });
  refuseTakenTitle(items, draft.title);

  const id = await insertItem(tx, draft);
  await audit(tx, actor, [{ kind: `${AUDITED_AS[draft.catalog]}.created`, subjectId: id }]);

  return id;
}

export async function updateItem(
  tx: Tx,
  actor: Actor,
  { id, ...draft }: Draft & { id: number },
): Promise<void> {
  const items = await lockCatalog(tx, draft.catalog);
  const item = found(items.find((each) => each.id === id));

  refuseTakenTitle(
    items.filter((other) => other !== item),
    draft.title,
  );

  await tx.db.updateTable(draft.catalog).set(columnsOf(draft)).where('id', '=', id).execute();
  if (draft.catalog === 'companies') await renameCompany(tx, item.title, draft.title);

  await audit(tx, actor, [{ kind: `${AUDITED_AS[draft.catalog]}.updated`, subjectId: id }]);
}

export async function removeItem(
  tx: Tx,
  actor: Actor,
  { catalog, id }: { catalog: Catalog; id: number },
): Promise<void> {
  found(await tx.db.deleteFrom(catalog).where('id', '=', id).returning('id').executeTakeFirst());

  await audit(tx, actor, [{ kind: `${AUDITED_AS[catalog]}.deleted`, subjectId: id }]);
}
