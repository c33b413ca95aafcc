import { EventEmitter } from 'node:events';

import { MEGABYTE } from '@contract/bytes';
import { Connection } from '@server/realtime/connection';

function connectionTo(fields = {}) {
  const socket = Object.assign(
    new EventEmitter(),
    { send: jest.fn(), ping: jest.fn(), terminate: jest.fn(), bufferedAmount: 0 },
    fields,
  );

  return { socket, connection: new Connection(socket, {}) };
}

test('a reader that has fallen a megabyte behind is closed, not buffered for', () => {
  const { socket, connection } = connectionTo({ bufferedAmount: MEGABYTE + 1 });

  connection.send({ action: 'rooms-changed' });

  expect([socket.send.mock.calls.length, socket.terminate.mock.calls.length]).toEqual([0, 1]);
});

test('a socket is ended once it leaves a ping unanswered, and not before', () => {
  const { socket, connection } = connectionTo();

  connection.checkPulse();
  socket.emit('pong');
  connection.checkPulse();
  expect(socket.terminate).not.toHaveBeenCalled();

  connection.checkPulse();
  expect(socket.terminate).toHaveBeenCalled();
});
