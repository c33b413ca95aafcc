import { sendMessage } from '@server/modules/chat';

import { dataOf } from '../../support/server';
import { captainsActivity } from '../scenes';

export const MESSAGE = { action: 'send-message' };
export const REFUSED = { action: 'refused' };

/** An activity's room with its organiser and two volunteers. Sockets go to `here` unless told otherwise. */
export async function roomIn(app, here) {
  const { tenant, captain, activity, ana, beto } = await captainsActivity(app);
  for (const person of [ana, beto]) await tenant.seat(person, activity);

  const target = { id: activity.id, name: `activity-${activity.id}` };

  async function connect(person, server = here, options?) {
    const peer = server(tenant, person, options);
    await peer.hears({ action: 'unread-notifications' });

    return {
      ...peer,
      join: () => peer.send({ action: 'join-room', message: target.name }),
      say: (message, fields = {}) => peer.send({ ...MESSAGE, message, target, ...fields }),
      texts: () => peer.all(MESSAGE).map(({ value }) => value),
    };
  }

  async function enter(person, server = here) {
    const peer = await connect(person, server);
    peer.join();
    expect(await peer.hears({ action: 'room-joined' })).toMatchObject({ target });

    return peer;
  }

  return {
    tenant,
    captain,
    activity,
    ana,
    beto,
    connect,
    enter,
    write: async (person, text = 'Hola') =>
      (await tenant.transact((tx) => sendMessage(tx, person, { roomId: activity.id, text }))).id,
    history: (person) => person.get('lastMessage', { roomId: activity.id }),
    roomOf: async (person) => (await dataOf(person.get('chat/rooms')))[0],
  };
}
