import type {
  FilterDraft,
  InitiativeDraft,
  TagDraft,
  TutorialDraft,
} from '@contract/api/admin/content';
import { fold } from '@contract/text';

import type { Actor } from '../../actor';
import { saveInOrder } from '../../db/ordered-rows';
import type { Tx } from '../../db/tx';
import { type Reasons, refuseProblems } from '../../refusal';
import { sanitizeRichText } from '../../rich-text';
import { retagActivities } from '../activities';
import { discardImageOf } from './banners';
import { deleteItem, type ItemKey, lockItem, saveItem } from './lists';

/** Without an id, it is a new one. */
type Saved<Draft> = Draft & { id?: number };

export function saveTutorial(tx: Tx, actor: Actor, draft: Saved<TutorialDraft>): Promise<number> {
  const { title, description, link } = draft;

  return saveItem(tx, actor, 'tutorials', draft, {
    insert: (position) =>
      tx.db
        .insertInto('tutorials')
        .values({ position, title, description: description ?? '', link })
        .returning('id')
        .executeTakeFirstOrThrow(),
    update: ({ id }) =>
      tx.db
        .updateTable('tutorials')
        .set({ title, description, link })
        .where('id', '=', id)
        .execute(),
  });
}

export function saveInitiative(
  tx: Tx,
  actor: Actor,
  draft: Saved<InitiativeDraft>,
): Promise<number> {
  const { title, summary, cover } = draft;
  const card = { title, summary, cover, body: sanitizeRichText(draft.body) };

  if (card.body === '') refuseProblems({ body: { code: 'required' } });

  return saveItem(tx, actor, 'initiatives', draft, {
    insert: (position) =>
      tx.db
        .insertInto('initiatives')
        .values({ position, ...card, summary: summary ?? '' })
        .returning('id')
        .executeTakeFirstOrThrow(),
    update: ({ id }) => tx.db.updateTable('initiatives').set(card).where('id', '=', id).execute(),
  });
}

export function saveTag(tx: Tx, actor: Actor, draft: Saved<TagDraft>): Promise<number> {
  const tag = { title: draft.title, color: draft.color };

  return saveItem(tx, actor, 'tags', draft, {
    async insert(position) {
      // The API lets an activity carry a tag that is not on the list yet.
      await retagActivities(tx, tag.title, tag);

      return tx.db
        .insertInto('tags')
        .values({ position, ...tag })
        .returning('id')
        .executeTakeFirstOrThrow();
    },

    async update({ id, title }) {
      await tx.db.updateTable('tags').set(tag).where('id', '=', id).execute();
      await retagActivities(tx, title, tag);
    },
  });
}

/** An address names a value without its filter, so no two values of a tenant may read alike. */
async function refuseTakenValues(
  { db }: Tx,
  filterId: number,
  options: FilterDraft['options'],
): Promise<void> {
  const elsewhere = await db
    .selectFrom('filter_values')
    .select('value')
    .where('filter_id', '<>', filterId)
    .execute();

  const taken = new Set(elsewhere.map(({ value }) => fold(value)));
  const problems: Reasons = {};

  for (const [index, { value }] of options.entries()) {
    if (taken.has(fold(value)))
      problems[`options[${index}].value`] = { code: 'filter_value_taken' };

    taken.add(fold(value));
  }

  refuseProblems(problems);
}

export async function saveFilter(tx: Tx, actor: Actor, draft: Saved<FilterDraft>): Promise<number> {
  const { title, options } = draft;

  const filterId = await saveItem(tx, actor, 'filters', draft, {
    insert: (position) =>
      tx.db
        .insertInto('custom_filters')
        .values({ position, title })
        .returning('id')
        .executeTakeFirstOrThrow(),
    update: ({ id }) =>
      tx.db.updateTable('custom_filters').set({ title }).where('id', '=', id).execute(),
  });

  await refuseTakenValues(tx, filterId, options);
  await saveInOrder(
    tx,
    'filter_values',
    { filter_id: filterId },
    options.map(({ id, value }) => ({ id, columns: { value } })),
  );

  return filterId;
}

export async function removeContent(tx: Tx, actor: Actor, key: ItemKey): Promise<void> {
  const { item } = await lockItem(tx, key);

  if (key.kind === 'banners') await discardImageOf(tx, item.id);
  if (key.kind === 'tags') await retagActivities(tx, item.title, { title: '', color: 'brand' });

  await deleteItem(tx, actor, key);
}
