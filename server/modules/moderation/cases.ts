import { sql } from 'kysely';

import type { adminModerationApi } from '@contract/api/admin/moderation';
import type { InputOf } from '@contract/endpoint';
import { hasFlag } from '@contract/tenant';

import { type Actor, requirePerson, requireScope, scopeFor } from '../../actor';
import { isAnyOf } from '../../db/lists';
import { requireRecord } from '../../db/records';
import type { Tx } from '../../db/tx';
import { conflict, forbidden, foundAll } from '../../refusal';
import { requireManaged } from '../activities';
import { auditEach } from '../audit';
import { messageDeleted, removeMessage } from '../chat';
import { setHidden } from '../community';
import { openCase } from './reports';

type Verdict = InputOf<typeof adminModerationApi.resolve>;

/** Only an admin decides reports of what they wrote themselves, since nobody stands above them. */
export const seesOwnCases = ({ tenant }: Tx, actor: Actor) =>
  scopeFor(tenant, actor, 'chat.moderate') === 'tenant';

export const AUTHOR_ID = sql<number>`coalesce(chat_messages.person_id, comments.person_id, posts.person_id)`;

/** `posts` is the post that was reported, or the one that the reported comment is on. */
export function selectCases({ db, tenant }: Tx) {
  return db
    .selectFrom('moderation_cases')
    .leftJoin('chat_messages', 'chat_messages.id', 'message_id')
    .leftJoin('comments', 'comments.id', 'comment_id')
    .leftJoin('posts', (join) =>
      join.on('posts.id', '=', sql<number>`coalesce(moderation_cases.post_id, comments.post_id)`),
    )
    .$if(!hasFlag(tenant, 'community'), (query) => query.where('posts.id', 'is', null));
}

/** The cases, once it is sure that each of them is this moderator's to decide. */
async function requireCases(tx: Tx, moderator: Actor, ids: number[]) {
  const cases = await selectCases(tx)
    .select(['message_id', 'moderation_cases.post_id', 'comment_id', 'activity_id'])
    .select(AUTHOR_ID.as('person_id'))
    .where(isAnyOf('moderation_cases.id', ids))
    .orderBy('activity_id')
    .execute();

  const messages = foundAll(cases, ids).flatMap(({ message_id: id, activity_id, person_id }) =>
    id === null || activity_id === null ? [] : { id, activity_id, person_id },
  );

  await requireManaged(
    tx,
    moderator,
    'chat.moderate',
    messages.map(({ activity_id }) => activity_id),
  );
  if (messages.length < cases.length) requireScope(tx.tenant, moderator, 'community.moderate');

  const { id: ownId } = requirePerson(moderator);
  if (!seesOwnCases(tx, moderator) && cases.some(({ person_id }) => person_id === ownId))
    throw forbidden('own_case');

  return {
    messages,
    posts: cases.flatMap(({ post_id }) => post_id ?? []),
    comments: cases.flatMap(({ comment_id }) => comment_id ?? []),
  };
}

/** Removing deletes a chat message for good, and hides a post or a comment until it is restored. */
export async function resolveCases(tx: Tx, actor: Actor, { ids, state: verdict }: Verdict) {
  const moderator = requirePerson(actor);
  const { messages, ...writings } = await requireCases(tx, moderator, ids);
  const state = verdict === 'removed' ? 'removed' : 'dismissed';

  if (verdict === 'restored' && messages.length > 0) throw conflict('message_not_restorable');

  // Lock order: rooms, as when a message is deleted in its room, then cases, then posts and comments.
  if (verdict === 'removed')
    for (const message of messages) await removeMessage(tx, moderator, message);

  // Dismissing from a list that is out of date must not undo what someone else has removed.
  await tx.db
    .updateTable('moderation_cases')
    .set({ state })
    .where(isAnyOf('id', ids))
    .$if(verdict === 'dismissed', (query) => query.where('state', '!=', 'removed'))
    .execute();

  if (verdict !== 'dismissed') {
    for (const table of ['posts', 'comments'] as const)
      await setHidden(tx, moderator, {
        table,
        ids: writings[table],
        isHidden: state === 'removed',
      });
  }

  await auditEach(tx, moderator, `case.${state}`, ids);

  return new Set(ids).size;
}

/** It gets a case although nobody reported it, since the queue is where it can be restored. */
export async function hide(
  tx: Tx,
  actor: Actor,
  subject: { post_id: number } | { comment_id: number },
) {
  const [table, id] =
    'post_id' in subject
      ? (['posts', subject.post_id] as const)
      : (['comments', subject.comment_id] as const);

  await requireRecord(tx, table, id);

  return resolveCases(tx, actor, { ids: [await openCase(tx, subject)], state: 'removed' });
}

/** An author who deletes what was reported has not answered for it, so that case stays open. */
export const closeOnDeletion = messageDeleted.subscriber(async ({ db }, { id, isByAuthor }) => {
  if (!isByAuthor)
    await db
      .updateTable('moderation_cases')
      .set({ state: 'removed' })
      .where('message_id', '=', id)
      .execute();
});
