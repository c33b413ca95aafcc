import {
  call,
  delay,
  put,
  race,
  type SagaGenerator,
  select,
  take,
  takeLatest,
} from 'typed-redux-saga';

import { callApi, isRefusal } from '@/store/call-api';
import { failureIn } from '@/store/failures';
import { selectUser } from '@/store/selectors';
import { frameReceived, frameSent, isFrame, selectIsConnected, socketOpened } from '@/store/socket';
import { chatApi, type Room } from '@contract/api/chat';
import { roomNameOf } from '@contract/rules/chat';

import { chatActions, selectChat } from '../slice';

export const JOIN_GAP_MS = 150;

/** How long the spinner waits for a socket, and then for the last room's answer. */
export const CONNECT_TIMEOUT_MS = 5000;

const { roomsRequested, roomsLoaded, roomsFailed, connectingEnded, roomOpened } = chatActions;

function* findUnlisted(id: number): SagaGenerator<Room[]> {
  try {
    return (yield* callApi(chatApi.room, { id })).data;
  } catch (error) {
    if (isRefusal(error, 'not_found')) return [];
    throw error;
  }
}

function* loadRooms(): SagaGenerator<void> {
  const { data: listed } = yield* callApi(chatApi.rooms, {});
  const { openId } = yield* select(selectChat);

  // A link can lead to a room that the list leaves out.
  const isUnlisted = openId !== null && !listed.some(({ id }) => id === openId);
  const unlisted = isUnlisted ? yield* call(findUnlisted, openId) : [];

  yield* put(roomsLoaded({ rooms: [...unlisted, ...listed], openId }));
}

/** The open room goes first, and the others follow one by one so as not to crowd it out. */
function* joinRooms(): SagaGenerator<void> {
  const asked = new Set<number>();

  while (true) {
    const { rooms, joinedIds, openId } = yield* select(selectChat);
    const waiting = (rooms ?? [])
      .map(({ id }) => id)
      .filter((id) => !joinedIds.includes(id) && !asked.has(id));

    const roomId = waiting.find((id) => id === openId) ?? waiting[0];
    if (roomId === undefined) return;

    asked.add(roomId);
    yield* put(frameSent({ action: 'join-room', message: roomNameOf(roomId) }));
    if (waiting.length > 1) yield* delay(JOIN_GAP_MS);
  }
}

/** Ends once every room is joined, or one is refused. */
function* awaitAnswers(): SagaGenerator<void> {
  while (true) {
    const { rooms, joinedIds } = yield* select(selectChat);
    if ((rooms ?? []).every(({ id }) => joinedIds.includes(id))) return;

    const { payload: frame } = yield* take(frameReceived);
    if (frame.action === 'refused' && frame.request?.action === 'join-room') return;
  }
}

export function* syncRooms(): SagaGenerator<void> {
  const user = yield* select(selectUser);
  if (!user || user.must_complete_profile) return;

  try {
    yield* call(loadRooms);
  } catch (error) {
    yield* put(roomsFailed(yield* failureIn(error)));
  }

  // Without a socket this only waits: its opening starts everything again.
  if (yield* select(selectIsConnected)) yield* call(joinRooms);

  yield* race([call(awaitAnswers), delay(CONNECT_TIMEOUT_MS)]);
  yield* put(connectingEnded());
}

export function* watchRooms() {
  yield* takeLatest(
    [roomsRequested, roomOpened, socketOpened, isFrame('rooms-changed')],
    syncRooms,
  );

  // Otherwise the socket's opening asks for them, and so does the chat's own page.
  if (yield* select(selectIsConnected)) yield* put(roomsRequested());
}
