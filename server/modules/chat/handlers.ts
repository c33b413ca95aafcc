import { chatApi } from '@contract/api/chat';

import { requirePerson } from '../../actor';
import { handle, implement } from '../../http/route';
import { changedCount } from '../../replies';
import { loadActivity } from '../activities';
import { readChanges, readPage, requireMessage } from './history';
import { requireMember } from './members';
import { deleteMessage, markRead } from './messages';
import { listRooms } from './rooms';

export const memberRoutes = implement<typeof chatApi>({
  rooms: handle(chatApi.rooms, async (tx, actor) => ({
    data: await listRooms(tx, requirePerson(actor).id),
  })),

  room: handle(chatApi.room, async (tx, actor, { id }) => {
    const data = await listRooms(tx, requirePerson(actor).id, id);
    if (data.length === 0) await loadActivity(tx, actor, id);

    return { data };
  }),

  latest: handle(chatApi.latest, async (tx, actor, { roomId }) => {
    await requireMember(tx, requirePerson(actor).id, roomId);

    return readPage(tx, roomId);
  }),

  older: handle(chatApi.older, async (tx, actor, { msjId }) => {
    const { room } = await requireMessage(tx, requirePerson(actor).id, msjId);

    return readPage(tx, room.id, msjId);
  }),

  changes: handle(chatApi.changes, async (tx, actor, { roomId, after }) => {
    await requireMember(tx, requirePerson(actor).id, roomId);

    return readChanges(tx, roomId, after);
  }),

  remove: handle(chatApi.remove, async (tx, actor, { msjId }) =>
    changedCount(await deleteMessage(tx, actor, msjId)),
  ),

  markRead: handle(chatApi.markRead, async (tx, actor, { msjId }) => {
    await markRead(tx, actor, msjId);

    return changedCount(1);
  }),
});
