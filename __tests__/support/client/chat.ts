import { messageOf } from '@contract/socket';

export const aRoom = ({ id = 1, ...fields } = {}) => ({
  id,
  name: `activity-${id}`,
  title: `Actividad ${id}`,
  description_image: null,
  cause: null,
  user_id: 3,
  is_finished: false,
  is_read_only: false,
  is_muted: false,
  can_moderate: false,
  unread: 0,
  last_read_id: 0,
  last_message: null,
  ...fields,
});

/** Someone else's message in room 1, whose revision is its id. */
export const aFrame = (id: number, fields: object = {}) => ({
  action: 'send-message',
  id,
  room_id: 1,
  value: `Mensaje ${id}`,
  send_at: '2026-03-18T18:00:00Z',
  user_id: 8,
  name: 'Beto',
  surname: 'Demo',
  email: null,
  role: 'user',
  client_id: null,
  revision: id,
  ...fields,
});

export const aMessage = (id: number, fields = {}) => messageOf(aFrame(id, fields));
