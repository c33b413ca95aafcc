import { sql } from 'kysely';

import { notificationsApi } from '@contract/api/notifications';
import { PAGE_SIZES } from '@contract/replies';

import { type Actor, requirePerson } from '../../actor';
import { isAnyOf, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { raise } from '../../realtime/signal';
import { notFound } from '../../refusal';
import { changedCount } from '../../replies';
import { chooseMail, mutedTopicsOf, unsubscribe } from './mail';
import { countUnread, unreadChanged } from './notify';
import { presentNotification, selectNotifications } from './wording';

/** Someone else's notification is not found, like another tenant's. */
async function markOne(tx: Tx, actor: Actor, id: number, change: { is_dismissed?: true }) {
  const person = requirePerson(actor);

  const marked = await tx.db
    .updateTable('notifications')
    .set({ ...change, read_at: sql`coalesce(read_at, ${tx.now})` })
    .where('id', '=', id)
    .where('person_id', '=', person.id)
    .returning('id')
    .executeTakeFirst();

  if (!marked) throw notFound('not_found');
  raise(tx, unreadChanged, [person.id]);

  return changedCount(1);
}

/** Marks what these people had been sent by the time of the transaction. */
export async function markAllRead(tx: Tx, personIds: number[]): Promise<number> {
  const { numUpdatedRows } = await tx.db
    .updateTable('notifications')
    .set({ read_at: tx.now })
    .where(isAnyOf('person_id', personIds))
    .where('read_at', 'is', null)
    .where('created_at', '<=', tx.now)
    .executeTakeFirstOrThrow();

  raise(tx, unreadChanged, personIds);

  return Number(numUpdatedRows);
}

const presentChoices = async (tx: Tx, actor: Actor) => ({
  data: { muted: await mutedTopicsOf(tx, requirePerson(actor).id) },
});

export const inboxRoutes = implement<typeof notificationsApi>({
  list: handle(notificationsApi.list, async (tx, _, { userId, ...paging }) => {
    const query = selectNotifications(tx)
      .where('notifications.person_id', '=', userId)
      .where('is_dismissed', '=', false)
      .orderBy('notifications.created_at', 'desc')
      .orderBy('notifications.id', 'desc');

    return {
      ...presentPage(await paginate(query, paging, PAGE_SIZES.rows), (row) =>
        presentNotification(tx, row),
      ),
      unread: (await countUnread(tx, [userId])).get(userId) ?? 0,
    };
  }),

  markRead: handle(notificationsApi.markRead, (tx, actor, { id }) => markOne(tx, actor, id, {})),

  dismiss: handle(notificationsApi.dismiss, (tx, actor, { id }) =>
    markOne(tx, actor, id, { is_dismissed: true }),
  ),

  markAllRead: handle(notificationsApi.markAllRead, async (tx, actor) =>
    changedCount(await markAllRead(tx, [requirePerson(actor).id])),
  ),

  mailChoices: handle(notificationsApi.mailChoices, presentChoices),

  chooseMail: handle(notificationsApi.chooseMail, async (tx, actor, { muted }) => {
    await chooseMail(tx, [requirePerson(actor).id], muted);

    return presentChoices(tx, actor);
  }),

  unsubscribe: handle(notificationsApi.unsubscribe, async (tx, _, { token }) => ({
    data: { topic: await unsubscribe(tx, token) },
  })),
});
