import type { MessageKind, NotificationKind } from '@contract/rules/notifications';

import type { Tx } from '../../db/tx';
import { enqueue, type Job } from '../../jobs/job';
import { notify } from './notify';

/** Small enough that the embedded engine's one connection is soon free again. */
const BATCH = 500;

const KINDS_OF_ONE_SLOT: Partial<Record<MessageKind, NotificationKind>> = {
  postponed: 'slotPostponed',
  cancelled: 'slotCancelled',
};

/** Tells the next few recipients, and says whether any are left. */
async function deliverBatch(tx: Tx, id: number): Promise<boolean> {
  const message = await tx.db
    .selectFrom('activity_messages')
    .select(['kind', 'activity_id', 'slot_id', 'author_id', 'undelivered_ids'])
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirst();

  // It was retracted meanwhile.
  if (!message) return false;

  const { kind, activity_id, slot_id, author_id, undelivered_ids: ids } = message;

  await notify(
    tx,
    ids.slice(0, BATCH).map((personId) => ({
      person_id: personId,
      ...(slot_id === null ? { kind } : { kind: KINDS_OF_ONE_SLOT[kind] ?? kind, slot_id }),
      activity_id,
      message_id: id,
      actor_id: author_id,
    })),
  );
  await tx.db
    .updateTable('activity_messages')
    .set({ undelivered_ids: ids.slice(BATCH) })
    .where('id', '=', id)
    .execute();

  return ids.length > BATCH;
}

export const deliverMessage: Job = {
  name: 'deliver-message',
  retries: 8,
  retryDelaySeconds: 5,

  async run({ transact }, id) {
    while (await transact((tx) => deliverBatch(tx, id)));
  },
};

interface NewMessage {
  kind: MessageKind;
  activityId: number;
  /** Where it is about one shift alone. */
  slotId?: number;
  authorId: number | null;
  text: string;
  personIds: number[];
}

/** Costs the same for two people as for twenty thousand: a job does the telling. */
export async function sendMessage(tx: Tx, message: NewMessage): Promise<void> {
  const { id } = await tx.db
    .insertInto('activity_messages')
    .values({
      kind: message.kind,
      activity_id: message.activityId,
      slot_id: message.slotId,
      author_id: message.authorId,
      body: message.text,
      recipients: message.personIds.length,
      undelivered_ids: message.personIds,
      created_at: tx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  await enqueue(tx, deliverMessage, [id]);
}
