import { sql } from 'kysely';

import { CHAT_PACE, messageProblem, writingRefusal } from '@contract/rules/chat';

import { type Actor, type Person, requirePerson } from '../../actor';
import type { Tx } from '../../db/tx';
import { domainEvent } from '../../events';
import { raise } from '../../realtime/signal';
import { forbidden, invalid, tooMany } from '../../refusal';
import { audit } from '../audit';
import { requireMessage } from './history';
import { requireMember } from './members';
import { roomChanged } from './signals';

export const messageDeleted = domainEvent<{ id: number; isByAuthor: boolean }>();

/**
 * Takes a room's next revision, and with it its lock until the commit. So changes commit in the order of
 * their revisions and ids, and whoever has seen one can never find an earlier one arriving later.
 */
async function nextRevision({ db }: Tx, roomId: number): Promise<number> {
  const { revision } = await db
    .insertInto('chat_rooms')
    .values({ activity_id: roomId, revision: 1 })
    .onConflict((clash) =>
      clash.constraint('chat_rooms_pkey').doUpdateSet({ revision: sql`chat_rooms.revision + 1` }),
    )
    .returning('revision')
    .executeTakeFirstOrThrow();

  return revision;
}

interface Draft {
  roomId: number;
  text: string;
  clientId?: string;
}

/** Whether this very message is stored already, and how many the person has just sent. */
function readSender({ db, now }: Tx, person: Person, { roomId, clientId }: Draft) {
  const since = new Date(now.getTime() - CHAT_PACE.seconds * 1000);

  return db
    .selectNoFrom([
      sql<number | null>`(select id from chat_messages
        where person_id = ${person.id} and activity_id = ${roomId} and client_id = ${clientId ?? null})`.as(
        'storedId',
      ),
      sql<number>`(select count(*) from chat_messages where person_id = ${person.id} and sent_at > ${since})`.as(
        'recent',
      ),
    ])
    .executeTakeFirstOrThrow();
}

export async function sendMessage(
  tx: Tx,
  person: Person,
  draft: Draft,
): Promise<{ id: number; isRepeat: boolean }> {
  const room = await requireMember(tx, person.id, draft.roomId);

  const fault = messageProblem(draft.text);
  if (fault) throw invalid({ message: fault });

  const revision = await nextRevision(tx, room.id);
  const { storedId, recent } = await readSender(tx, person, draft);

  // Before any refusal: a retry must learn that its message is there, even if the room has closed since.
  if (storedId !== null) return { id: storedId, isRepeat: true };

  const refusal = writingRefusal(room);
  if (refusal) throw forbidden(refusal);
  if (recent >= CHAT_PACE.messages) throw tooMany('throttled', { seconds: CHAT_PACE.seconds });

  const { id } = await tx.db
    .insertInto('chat_messages')
    .values({
      activity_id: room.id,
      person_id: person.id,
      body: draft.text.trim(),
      client_id: draft.clientId,
      revision,
      sent_at: tx.now,
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  raise(tx, roomChanged, [room.id]);

  return { id, isRepeat: false };
}

/** The text stays, for moderators to see what was reported. The caller has checked who may. */
export async function removeMessage(
  tx: Tx,
  actor: Person,
  message: { id: number; activity_id: number; person_id: number },
) {
  const revision = await nextRevision(tx, message.activity_id);

  const removed = await tx.db
    .updateTable('chat_messages')
    .set({ deleted_at: tx.now, revision })
    .where('id', '=', message.id)
    .where('deleted_at', 'is', null)
    .returning('id')
    .executeTakeFirst();

  if (!removed) return 0;

  const isByAuthor = message.person_id === actor.id;
  if (!isByAuthor) await audit(tx, actor, [{ kind: 'chat.deleted', subjectId: message.id }]);

  await messageDeleted.emit(tx, { id: message.id, isByAuthor });
  raise(tx, roomChanged, [message.activity_id]);

  return 1;
}

export async function deleteMessage(tx: Tx, actor: Actor, id: number): Promise<number> {
  const person = requirePerson(actor);
  const { message, room } = await requireMessage(tx, person.id, id);

  if (message.person_id !== person.id && !room.can_moderate) throw forbidden('not_your_message');

  return removeMessage(tx, person, message);
}

export async function markRead(tx: Tx, actor: Actor, id: number): Promise<void> {
  const person = requirePerson(actor);
  const { room } = await requireMessage(tx, person.id, id);

  await tx.db
    .insertInto('chat_members')
    .values({ person_id: person.id, activity_id: room.id, last_read_id: id })
    .onConflict((clash) =>
      clash
        .constraint('chat_members_pkey')
        .doUpdateSet({ last_read_id: sql`greatest(chat_members.last_read_id, ${id})` }),
    )
    .execute();
}
