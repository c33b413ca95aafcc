import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { choice, id, number, object } from '../fields';
import { ROLES } from '../permissions';
import { changed, out, rowsOf } from '../replies';
import { cause } from './catalogs';
import { byId } from './record';

/** Within what the database’s column holds. */
const MAX_REVISION = 2_000_000_000;

export const chatMessage = object({
  id: out.integer,
  room_id: out.integer,
  user: object({
    id: out.integer,
    name: out.string,
    surname: out.string,
    email: out.string.nullable(),
    role: choice(ROLES).defined(),
  }),
  message: out.string,
  sendAt: out.instant,
  /** What its sender's browser called it. */
  client_id: out.string.nullable(),
});

export type ChatMessage = InferType<typeof chatMessage>;

const room = object({
  /** The activity's id too. */
  id: out.integer,
  name: out.string,
  title: out.string,
  description_image: out.string.nullable(),
  cause: cause.nullable().defined(),
  /** The activity's first organiser. */
  user_id: out.integer.nullable(),
  is_finished: out.boolean,
  is_read_only: out.boolean,
  is_muted: out.boolean,
  can_moderate: out.boolean,
  unread: out.integer,
  last_read_id: out.integer,
  last_message: object({ id: out.integer, name: out.string, message: out.string })
    .nullable()
    .defined(),
});

export type Room = InferType<typeof room>;

/** Each message sent or deleted raises its room's revision by one. */
const history = object({ data: rowsOf(chatMessage), revision: out.integer });

const inRoom = object({ roomId: id().required() });
const ofMessage = object({ msjId: id().required() });

export const chatApi = {
  rooms: endpoint({
    method: 'GET',
    path: 'chat/rooms',
    summary: 'The caller’s rooms',
    access: 'chat.use',
    input: object({}),
    output: object({ data: rowsOf(room) }),
  }),

  room: endpoint({
    method: 'GET',
    path: 'chat/rooms/{id}',
    summary:
      'The room of an activity as a list of one, or of none where the caller may not enter it',
    access: 'chat.use',
    input: byId,
    output: object({ data: rowsOf(room) }),
  }),

  latest: endpoint({
    method: 'GET',
    path: 'lastMessage',
    summary: 'The latest page of a room’s messages, newest first',
    access: 'chat.use',
    input: inRoom,
    output: history,
  }),

  older: endpoint({
    method: 'GET',
    path: 'moreMessage',
    summary: 'The page of messages before one, newest first. It is empty at the start of the room',
    access: 'chat.use',
    input: ofMessage,
    output: history,
  }),

  changes: endpoint({
    method: 'GET',
    path: 'chat/changes',
    summary: 'What was sent or deleted in a room after a revision, unless that is too much to list',
    access: 'chat.use',
    input: inRoom.shape({ after: number().integer().min(0).max(MAX_REVISION).required() }),
    output: history.shape({ deleted_ids: rowsOf(out.integer), is_too_long: out.boolean }),
  }),

  remove: endpoint({
    method: 'GET',
    path: 'deleteMessage',
    summary: 'Delete one’s own message, or any in a room that one moderates',
    access: 'chat.use',
    input: ofMessage,
    output: changed,
  }),

  markRead: endpoint({
    method: 'POST',
    path: 'chat/read',
    summary: 'Mark a room as read up to a message. The mark never moves back',
    access: 'chat.use',
    input: ofMessage,
    output: changed,
  }),
};
