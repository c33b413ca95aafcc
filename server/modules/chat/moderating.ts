import { adminChatApi } from '@contract/api/admin/chat';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import { ActivityStatus } from '@contract/rules/activities';

import type { Actor } from '../../actor';
import { paginate } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { raise } from '../../realtime/signal';
import { conflict, found } from '../../refusal';
import { changingOne } from '../../replies';
import { loadActivity, requireManaged } from '../activities';
import { audit } from '../audit';
import { findPerson } from '../people';
import { memberIdsOf, selectRoomsOf } from './members';
import { roomsChanged } from './signals';

type Api = typeof adminChatApi;

export async function setReadOnly(
  tx: Tx,
  actor: Actor,
  { id, is_read_only }: InputOf<Api['setReadOnly']>,
) {
  await requireManaged(tx, actor, 'chat.moderate', [id]);

  const { status } = await loadActivity(tx, actor, id);
  if (is_read_only && status !== ActivityStatus.finished) throw conflict('room_in_use');

  await tx.db
    .insertInto('chat_rooms')
    .values({ activity_id: id, is_read_only })
    .onConflict((clash) => clash.constraint('chat_rooms_pkey').doUpdateSet({ is_read_only }))
    .execute();

  await audit(tx, actor, [{ kind: is_read_only ? 'room.closed' : 'room.opened', subjectId: id }]);
  raise(tx, roomsChanged, await memberIdsOf(tx, id));
}

async function mute(
  tx: Tx,
  actor: Actor,
  { id, person_id: personId, is_muted }: InputOf<Api['mute']>,
) {
  await requireManaged(tx, actor, 'chat.moderate', [id]);
  found(await findPerson(tx, { id: personId }));

  const theirs = await selectRoomsOf(tx, personId)
    .where('rooms.activity_id', '=', id)
    .executeTakeFirst();
  if (is_muted && theirs?.can_moderate) throw conflict('moderator_not_mutable');

  await tx.db
    .insertInto('chat_members')
    .values({ activity_id: id, person_id: personId, is_muted })
    .onConflict((clash) => clash.constraint('chat_members_pkey').doUpdateSet({ is_muted }))
    .execute();

  await audit(tx, actor, [
    {
      kind: is_muted ? 'person.muted' : 'person.unmuted',
      subjectId: personId,
      details: { room: id },
    },
  ]);
  raise(tx, roomsChanged, [personId]);
}

export const moderatorRoutes = implement<Api>({
  setReadOnly: handle(adminChatApi.setReadOnly, changingOne(setReadOnly)),
  mute: handle(adminChatApi.mute, changingOne(mute)),

  muted: handle(adminChatApi.muted, async (tx, actor, { id, ...paging }) => {
    await requireManaged(tx, actor, 'chat.moderate', [id]);

    const query = tx.db
      .selectFrom('chat_members')
      .innerJoin('people', 'people.id', 'person_id')
      .select(['people.id', 'name', 'surname'])
      .where('activity_id', '=', id)
      .where('is_muted', '=', true)
      .orderBy('sort_name')
      .orderBy('people.id');

    return paginate(query, paging, PAGE_SIZES.options);
  }),
});
