import { type Expression, sql, type SqlBool } from 'kysely';

import { type NotificationKind, TOPICS } from '@contract/rules/notifications';

import { isAnyOf } from '../../db/lists';
import type { DigestCounts } from '../../db/tables/notifications';
import type { Tx } from '../../db/tx';
import { raise, type Signal } from '../../realtime/signal';
import { queueMail } from '../mail';
import { canHoldAccount, isActive } from '../people';

/** A kind and ids. It is worded when it is read, so that it copies no name. */
export interface Draft {
  person_id: number;
  kind: NotificationKind;
  activity_id?: number;
  /** Where it is about one slot of the activity. */
  slot_id?: number;
  message_id?: number;
  entry_id?: number;
  actor_id?: number | null;
  subject_id?: number;
  counts?: DigestCounts;
}

export async function countUnread({ db }: Tx, personIds: number[]): Promise<Map<number, number>> {
  const rows = await db
    .selectFrom('notifications')
    .select(['person_id', sql<number>`count(*)`.as('count')])
    .where(isAnyOf('person_id', personIds))
    .where('read_at', 'is', null)
    .groupBy('person_id')
    .execute();

  return new Map(rows.map(({ person_id, count }) => [person_id, count]));
}

export const unreadChanged: Signal = {
  name: 'unread-notifications',
  about: 'people',
  greets: true,

  async deliver({ connections, transact }) {
    const counts = await transact((tx) =>
      countUnread(
        tx,
        connections.map(({ identity }) => identity.personId),
      ),
    );

    for (const connection of connections) {
      connection.send({
        action: 'unread-notifications',
        count: counts.get(connection.identity.personId) ?? 0,
      });
    }
  },
};

/** Tells active people in the app at once, and by mail where they want that. The number of statements is fixed. */
export async function notify(tx: Tx, drafts: Draft[]): Promise<void> {
  if (drafts.length === 0) return;

  // The planner cannot count the drafts, and without this it would read everyone to find one.
  const isAddressed = isAnyOf(
    'people.id',
    drafts.map(({ person_id }) => person_id),
  );

  const { rows } = await sql<{
    id: number;
    person_id: number;
    kind: NotificationKind;
    muted: string[] | null;
  }>`
    with created as (
      insert into notifications
        (person_id, kind, activity_id, slot_id, message_id, entry_id, actor_id, subject_id, counts, created_at)
      select person_id, draft.kind, activity_id, slot_id, message_id, entry_id, actor_id, subject_id, counts, ${tx.now}
      from jsonb_populate_recordset(null::notifications, ${JSON.stringify(drafts)}) as draft
      join people on people.id = draft.person_id and ${isActive(tx)} and ${canHoldAccount}
      where ${isAddressed}
      returning id, person_id, kind)
    select created.*, case when email is not null
      then array(select topic from muted_topics where person_id = people.id) end as muted
    from created join people on people.id = created.person_id where ${isAddressed}`.execute(tx.db);

  // Null for someone without an address.
  const mailed = rows.filter(({ kind, muted }) => muted?.every((topic) => topic !== TOPICS[kind]));

  await queueMail(
    tx,
    'notification',
    mailed.map(({ id, person_id }) => ({ person_id, notification_id: id })),
  );
  raise(tx, unreadChanged, [...new Set(rows.map(({ person_id }) => person_id))]);
}

/** Removes the notifications about something that is no longer there, with any mail that has not left. */
export async function takeBack(tx: Tx, which: Expression<SqlBool>): Promise<void> {
  const told = await tx.db
    .deleteFrom('notifications')
    .where(which)
    .returning('person_id')
    .execute();

  raise(tx, unreadChanged, [...new Set(told.map(({ person_id }) => person_id))]);
}
