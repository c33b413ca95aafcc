import { roomNameOf } from '@contract/rules/chat';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import type { Connection } from '../../realtime/connection';
import type { Signal } from '../../realtime/signal';
import { frameOf, selectChanges } from './history';
import { memberIdsOf, selectMemberships } from './members';

function expel(connection: Connection, roomId: number): void {
  connection.rooms.delete(roomId);
  connection.send({ action: 'room-left', target: { id: roomId, name: roomNameOf(roomId) } });
}

/** Who is a member is asked for every delivery, so no way of losing a room can leave someone listening. */
async function readNews(tx: Tx, roomId: number, listeners: Connection[]) {
  const oldest = listeners.reduce(
    (least, { rooms }) => Math.min(least, rooms.get(roomId) ?? least),
    Infinity,
  );
  const rows = await selectChanges(tx, roomId, oldest).execute();

  return {
    roomId,
    listeners,
    changes: rows.map((row) => ({ revision: row.revision, text: JSON.stringify(frameOf(row)) })),
    memberIds: new Set(rows.length > 0 ? await memberIdsOf(tx, roomId) : []),
  };
}

type News = Awaited<ReturnType<typeof readNews>>;

function sendNews({ roomId, listeners, changes, memberIds }: News) {
  for (const { revision, text } of changes) {
    for (const listener of listeners) {
      if (revision <= (listener.rooms.get(roomId) ?? Infinity)) continue;

      if (memberIds.has(listener.identity.personId)) {
        listener.rooms.set(roomId, revision);
        listener.sendText(text);
      } else {
        expel(listener, roomId);
      }
    }
  }
}

/** Sends each socket what it lacks of its rooms. Two queries a room, however many listen. */
export const roomChanged: Signal = {
  name: 'room-changed',
  about: 'rooms',

  async deliver({ connections, ids, transact }) {
    const news: News[] = [];

    await transact(async (tx) => {
      for (const roomId of ids ?? new Set(connections.flatMap(({ rooms }) => [...rooms.keys()]))) {
        const listeners = connections.filter(({ rooms }) => rooms.has(roomId));

        if (listeners.length > 0) news.push(await readNews(tx, roomId, listeners));
      }
    });

    news.forEach(sendNews);
  },
};

/** Someone gained or lost a room, or what they may do in one. */
export const roomsChanged: Signal = {
  name: 'rooms-changed',
  about: 'people',

  async deliver({ connections, transact }) {
    const joined = connections.map((connection) => ({
      connection,
      roomIds: [...connection.rooms.keys()],
    }));

    const memberships = await transact((tx) =>
      selectMemberships(tx)
        .select(['memberships.person_id', 'memberships.activity_id'])
        .where(
          isAnyOf(
            'memberships.person_id',
            connections.map(({ identity }) => identity.personId),
          ),
        )
        .where(
          isAnyOf('memberships.activity_id', [
            ...new Set(joined.flatMap(({ roomIds }) => roomIds)),
          ]),
        )
        .execute(),
    );
    const kept = new Set(
      memberships.map(({ person_id, activity_id }) => `${person_id} ${activity_id}`),
    );

    for (const { connection, roomIds } of joined) {
      for (const roomId of roomIds)
        if (!kept.has(`${connection.identity.personId} ${roomId}`)) expel(connection, roomId);

      connection.send({ action: 'rooms-changed' });
    }
  },
};
