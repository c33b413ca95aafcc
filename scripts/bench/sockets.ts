import { once } from 'node:events';

import WebSocket from 'ws';

import { roomNameOf } from '@contract/rules/chat';
import { SOCKET_PATH } from '@contract/socket';

import { DEMO_TENANT } from './load';
import type { Member } from './sessions';

/** Resolves on the first frame that holds some text. */
export function hears(socket: WebSocket, text: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const lost = () => reject(new Error(`A socket closed before it heard "${text}".`));

    socket.once('close', lost).on('message', function listen(data) {
      if (!String(data).includes(text)) return;

      socket.off('message', listen).off('close', lost);
      resolve();
    });
  });
}

export async function connect(url: string, { cookie }: Member, roomId?: number) {
  const socket = new WebSocket(`${url}${SOCKET_PATH}?entity=${DEMO_TENANT}`, {
    headers: { cookie },
  });
  await once(socket, 'open');

  if (roomId) {
    socket.send(JSON.stringify({ action: 'join-room', message: roomNameOf(roomId) }));
    await hears(socket, 'room-joined');
  }

  return socket;
}

export const say = (socket: WebSocket, roomId: number, message: string) =>
  socket.send(JSON.stringify({ action: 'send-message', message, target: { id: roomId } }));
