import fc from 'fast-check';

import { ROLES } from '@contract/permissions';
import { roomNameOf } from '@contract/rules/chat';
import { CLIENT_FRAMES, MAX_FRAME_BYTES } from '@contract/socket';

import { MINUTE, useApp } from '../../support/server';
import { useSocketServer } from '../../support/server/socket';
import { junk, valuesOf } from './arbitraries';
import { loggedErrors, mismatchOf } from './replies';
import { forGenerated, TIMEOUT_MS } from './rounds';

const app = useApp();
const connect = useSocketServer(app);

const TOO_BIG = 1009;

const [integer, string] = [{ type: 'integer' }, { type: 'string' }];
const stringOrNull = { type: ['string', 'null'] };

const exactly = (properties) => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

/** The frames of `ServerFrame` that answer one of the browser's. */
const ANSWERS = {
  'room-joined': exactly({
    action: string,
    target: exactly({ id: integer, name: string }),
    unread: integer,
  }),
  'send-message': exactly({
    ...{ action: string, id: integer, room_id: integer, revision: integer, user_id: integer },
    ...{ value: string, name: string, surname: string, role: { enum: ROLES } },
    ...{ email: stringOrNull, client_id: stringOrNull },
    send_at: { type: 'string', format: 'date-time' },
  }),
  refused: exactly({
    action: string,
    code: string,
    message: string,
    request: { type: ['object', 'null'] },
  }),
};

let tenant;
let member;
let room;

beforeAll(async () => {
  tenant = await app.tenant();
  member = await tenant.member();
  room = await tenant.activity();
  await tenant.seat(member, room);
});

const framesWith = (options) =>
  fc.oneof(
    ...Object.entries(CLIENT_FRAMES).map(([action, shape]) =>
      valuesOf(shape, options).map((fields) => ({ ...fields, action })),
    ),
  );

const inOwnRoom = (frame) =>
  frame.action === 'join-room'
    ? { ...frame, message: roomNameOf(room.id) }
    : { ...frame, target: { ...frame.target, id: room.id } };

const runsOf = (frames) =>
  fc.array(
    frames.filter((frame) => Buffer.byteLength(frame) <= MAX_FRAME_BYTES),
    { minLength: 10, maxLength: 10 },
  );

/** Sends frames down a new socket. Each must get one answer, of a known shape. */
async function answersTo(frames: (string | Uint8Array)[]) {
  const line = connect(tenant, member);
  const answers = () => line.frames.filter(({ action }) => action in ANSWERS);

  app.clock.advance(MINUTE);
  await line.hears({ action: 'unread-notifications' });

  for (const [index, frame] of frames.entries()) {
    line.socket.send(frame);
    while (answers().length <= index) await line.hears({});
  }

  line.socket.close();

  expect(loggedErrors(app)).toEqual([]);
  expect(answers().flatMap((answer) => mismatchOf(ANSWERS[answer.action], answer) ?? [])).toEqual(
    [],
  );

  return answers();
}

test(
  'generated valid frames are each answered, and most are served',
  async () => {
    const frames = framesWith().map((frame) => JSON.stringify(inOwnRoom(frame)));
    const answers = [];

    await forGenerated(
      runsOf(frames),
      8,
      async (run) => void answers.push(...(await answersTo(run))),
    );

    const shareOf = (action) =>
      answers.filter((each) => each.action === action).length / answers.length;

    expect(shareOf('room-joined')).toBeGreaterThan(0.2);
    expect(shareOf('send-message')).toBeGreaterThan(0.2);
  },
  TIMEOUT_MS,
);

test(
  'generated broken frames are each answered, and the socket stays open',
  () => {
    const wild = framesWith({ isWild: true });

    const frames = fc.oneof(
      fc.oneof(framesWith(), wild, wild.map(inOwnRoom), junk).map((each) => JSON.stringify(each)),
      junk.map((action) => JSON.stringify({ action })),
      fc.string({ unit: 'binary' }),
      fc.uint8Array(),
      fc.constant(`{"action":"join-room","message":${'['.repeat(2000)}${']'.repeat(2000)}}`),
    );

    return forGenerated(runsOf(frames), 20, async (run) => void (await answersTo(run)));
  },
  TIMEOUT_MS,
);

test('a frame over the limit closes its socket, and is no error of the server', async () => {
  const line = connect(tenant, member);
  await line.hears({ action: 'unread-notifications' });
  line.socket.send('x'.repeat(MAX_FRAME_BYTES + 1));

  expect(await line.ended).toBe(TOO_BIG);
  expect(loggedErrors(app)).toEqual([]);
});
