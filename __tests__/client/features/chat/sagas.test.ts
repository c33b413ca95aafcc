import { call, race, take } from 'redux-saga/effects';

import { liveChatFeature } from '@/features/chat/model';
import { chatActions, selectChat } from '@/features/chat/slice';
import { signedOut } from '@/store/session';

import { aFrame, aMessage, aRoom } from '../../../support/client/chat';
import { after, offline, planOf, replay } from '../../../support/client/plan';
import { fakeSockets } from '../../../support/client/socket-channel';

const { roomOpened, messageWritten, messageRetried, connectingEnded, olderRequested, roomSeen } =
  chatActions;

/** A server that lets the person into every room, and stores and echoes what they send. */
function answerAll(frame, socket) {
  if (frame.action === 'join-room') {
    socket.emitAt(10, {
      action: 'room-joined',
      target: { id: Number(frame.message.slice(9)), name: frame.message },
      unread: 0,
    });
  } else {
    socket.emitAt(10, aFrame(50, { value: frame.message, client_id: frame.client_id, user_id: 7 }));
  }
}

function chatPlan({
  rooms = [1],
  script = () => {},
  answer = answerAll,
  replies = {},
  opens = true,
  sagas = liveChatFeature.sagas,
} = {}) {
  const calls = [];

  const { opened, openSocket } = fakeSockets((socket) => {
    if (opens) socket.emitAt(100, 'opened');
    script(socket);
  }, answer);

  const byPath = {
    'chat/rooms': () => ({ data: rooms.map((id) => aRoom({ id })) }),
    'chat/rooms/{id}': () => ({ data: [] }),
    lastMessage: () => ({ data: [aMessage(2), aMessage(1)], revision: 2 }),
    'chat/changes': ({ after: revision }) => ({ data: [], deleted_ids: [], revision }),
    'chat/read': () => ({}),
    ...replies,
  };

  const send = ({ path }, input) => calls.push({ path, ...input }) && byPath[path](input);

  return { plan: planOf(sagas, { send, openSocket }), opened, calls };
}

const chatAfter = async (plan, ms?) => selectChat((await replay(plan, ms)).state);

const idsIn = (chat) => chat.transcripts[1].messages.map(({ id }) => id);

const sentOf = (socket, action) => socket.sent.filter((frame) => frame.action === action);

describe('connecting', () => {
  test('the open room is joined first, and the others 150 ms apart', async () => {
    const { plan, opened } = chatPlan({ rooms: [1, 2, 3] });
    const chat = await chatAfter(plan.dispatch(roomOpened(3)));
    const joins = opened[0].sent;

    expect(joins.map(({ message }) => message)).toEqual(['activity-3', 'activity-1', 'activity-2']);
    expect([joins[1].at - joins[0].at, joins[2].at - joins[1].at]).toEqual([150, 150]);
    expect(chat).toMatchObject({ isConnecting: false, joinedIds: [3, 1, 2] });
  });

  test.each([
    ['every room is joined', {}, 1000],
    ['there are no rooms', { rooms: [] }, 50],
    [
      'a join is refused',
      { answer: (request, socket) => socket.emitAt(10, { action: 'refused', request }) },
      1000,
    ],
    ['no answer comes in time', { answer() {} }, 5200],
    ['no socket opens in time', { opens: false }, 5200],
  ])('the spinner ends when %s', async (_, scene, ms) => {
    expect(
      await chatAfter(
        chatPlan(scene).plan.dispatch(chatActions.roomsRequested()).put(connectingEnded()),
        ms,
      ),
    ).toMatchObject({
      isConnecting: false,
    });
  });

  test('away from the chat, the rooms are fetched once, when the socket opens', async () => {
    const { plan, calls } = chatPlan();

    expect(await chatAfter(plan)).toMatchObject({ joinedIds: [1] });
    expect(calls).toEqual([{ path: 'chat/rooms' }]);
  });

  test('the spinner stays while a room has not answered', async () => {
    expect(await chatAfter(chatPlan({ answer() {} }).plan, 4000)).toMatchObject({
      isConnecting: true,
    });
  });

  test('a room that is not the person’s is found missing', async () => {
    expect(await chatAfter(chatPlan().plan.dispatch(roomOpened(9)))).toMatchObject({
      isOpenMissing: true,
    });
  });

  test('a room that is gained is joined, and one that is lost goes, with no reload', async () => {
    const rooms = [1];

    const script = (socket) =>
      setTimeout(() => {
        rooms[0] = 2;
        socket.emit({ action: 'room-left', target: { id: 1 } }, { action: 'rooms-changed' });
      }, 1000);

    expect(await chatAfter(chatPlan({ rooms, script }).plan.dispatch(roomOpened(1)))).toMatchObject(
      {
        rooms: [{ id: 2 }],
        joinedIds: [2],
        isOpenMissing: true,
        transcripts: { 1: { messages: [] } },
      },
    );
  });

  test('signing out closes the socket, joins nothing more and forgets every message', async () => {
    // As the store supervises them.
    const sagas = liveChatFeature.sagas.map(
      (saga) =>
        function* () {
          yield race([call(saga), take(signedOut)]);
        },
    );
    const { plan, opened } = chatPlan({ rooms: [1, 2, 3], sagas });

    const chat = await chatAfter(plan.dispatch(roomOpened(1)).delay(200).dispatch(signedOut()));
    const last = await new Promise((resolve) => opened[0].events.take(resolve));

    expect(last.type).toMatch(/CHANNEL_END/);
    expect(opened[0].sent).toHaveLength(1);
    expect(chat).toMatchObject({ rooms: null, transcripts: {} });
  });
});

describe('receiving', () => {
  test('a burst joins the open room, once each, and counts as unread in another', async () => {
    const burst = [
      aFrame(3),
      aFrame(4),
      aFrame(4),
      aFrame(5, { room_id: 2 }),
      aFrame(6, { room_id: 2, user_id: 7 }),
    ];
    const { plan } = chatPlan({ rooms: [1, 2], script: (socket) => socket.emitAt(1000, ...burst) });
    const chat = await chatAfter(plan.dispatch(roomOpened(1)));

    expect(idsIn(chat)).toEqual([1, 2, 3, 4]);
    expect(chat.rooms[1]).toMatchObject({ unread: 1, last_message: { id: 6 } });
  });

  test('after a reconnection it rejoins and fetches what it missed, also if the first try fails and newer frames come', async () => {
    let failures = 1;

    const { plan, opened, calls } = chatPlan({
      script(socket) {
        socket.emitAt(500, aFrame(3), 'closed');
        socket.emitAt(1500, 'opened');
        socket.emitAt(2000, aFrame(6));
      },
      replies: {
        'chat/changes': ({ after: revision }) => {
          if (revision < 3) return { data: [], deleted_ids: [], revision };
          if (Date.now() - startedAt() < 3000 && failures++) return offline();

          return { data: [aMessage(6), aMessage(4)], deleted_ids: [2], revision: 6 };
        },
      },
    });
    const startedAt = () => opened[0].startedAt;
    const chat = await chatAfter(plan.dispatch(roomOpened(1)));

    expect(sentOf(opened[0], 'join-room')).toHaveLength(2);
    expect(failures).toBeGreaterThan(1);
    expect(calls.at(-1)).toEqual({ path: 'chat/changes', roomId: 1, after: 3 });
    expect(idsIn(chat)).toEqual([1, 3, 4, 6]);
  });

  test('a slow page of history brings back no message that was deleted meanwhile', async () => {
    const { plan } = chatPlan({
      script: (socket) =>
        socket.emitAt(
          500,
          { action: 'message-deleted', id: 2, room_id: 1, revision: 3 },
          aFrame(4),
        ),
      replies: {
        lastMessage: () => after(1000, { data: [aMessage(2), aMessage(1)], revision: 2 }),
      },
    });

    expect(idsIn(await chatAfter(plan.dispatch(roomOpened(1))))).toEqual([1, 4]);
  });

  test('older pages load until one is short, and a failure only stops loading', async () => {
    const page = Array.from({ length: 30 }, (_, index) => aMessage(40 - index));
    const run = (moreMessage) =>
      chatAfter(
        chatPlan({ replies: { lastMessage: () => ({ data: page, revision: 40 }), moreMessage } })
          .plan.dispatch(roomOpened(1))
          .delay(1000)
          .dispatch(olderRequested(1)),
      );

    expect(
      (await run(({ msjId }) => ({ data: [aMessage(msjId - 1)] }))).transcripts[1],
    ).toMatchObject({ older: 'none', messages: { 0: { id: 10 }, length: 31 } });
    expect(await run(offline)).toMatchObject({
      historyFailure: null,
      transcripts: { 1: { older: 'failed' } },
    });
  });

  test('a lively room is marked as read at once, and then once a second', async () => {
    const { plan, calls } = chatPlan();
    for (const messageId of [1, 2, 3, 4])
      plan.delay(100).dispatch(roomSeen({ roomId: 1, messageId }));
    await replay(plan);

    expect(calls.filter(({ path }) => path === 'chat/read').map(({ msjId }) => msjId)).toEqual([
      1, 4,
    ]);
  });
});

describe('sending', () => {
  const written = messageWritten(1, 'Hola');
  const write = (scene) => {
    const chat = chatPlan(scene);
    chat.plan.dispatch(roomOpened(1)).delay(1000).dispatch(written);

    return chat;
  };
  const onlyJoins = (frame, socket) => frame.action === 'join-room' && answerAll(frame, socket);

  test('a message shows as sending, and its echo makes it sent', async () => {
    expect((await chatAfter(write({ answer: onlyJoins }).plan, 2000)).outbox).toMatchObject([
      { text: 'Hola', state: 'sending' },
    ]);

    const { plan, opened } = write();
    const chat = await chatAfter(plan);

    expect(sentOf(opened[0], 'send-message')).toMatchObject([
      { message: 'Hola', target: { id: 1, name: 'activity-1' } },
    ]);
    expect([chat.outbox, idsIn(chat)]).toEqual([[], [1, 2, 50]]);
  });

  test('one that was on its way when the socket dropped goes again with the same id', async () => {
    const { plan, opened } = write({
      script: (socket) => socket.emitAt(1100, 'closed') && socket.emitAt(3000, 'opened'),
      answer: (frame, socket) => (socket.sent.length === 2 ? undefined : answerAll(frame, socket)),
    });

    expect((await chatAfter(plan)).outbox).toEqual([]);
    expect(sentOf(opened[0], 'send-message').map(({ client_id }) => client_id)).toEqual(
      Array(2).fill(written.payload.clientId),
    );
  });

  test('a refusal fails it with the cause', async () => {
    const answer = (request, socket) =>
      onlyJoins(request, socket) === false &&
      socket.emitAt(10, { action: 'refused', message: 'Silencio', request });

    expect((await chatAfter(write({ answer }).plan)).outbox).toMatchObject([
      { state: 'failed', reason: 'Silencio' },
    ]);
  });

  test('silence fails it after 15 s and replaces the socket, and a retry keeps its id', async () => {
    const silent = write({ answer: onlyJoins });
    expect((await chatAfter(silent.plan, 17_000)).outbox).toMatchObject([{ state: 'failed' }]);
    expect(silent.opened[0].reconnects).toBe(1);

    const { plan, opened } = write({
      answer: (frame, socket) => socket.sent.length !== 2 && answerAll(frame, socket),
    });
    const chat = await chatAfter(
      plan.delay(16_000).dispatch(messageRetried(written.payload)),
      20_000,
    );

    expect(chat.outbox).toEqual([]);
    expect(opened[0].sent.at(-1).client_id).toBe(written.payload.clientId);
  });
});
