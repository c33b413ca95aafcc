import { endpoint } from '../../endpoint';
import { boolean, id, object } from '../../fields';
import { changed, out, pageOf, pageQuery } from '../../replies';
import { byId } from '../record';

export const adminChatApi = {
  setReadOnly: endpoint({
    method: 'PATCH',
    path: 'admin/activities/{id}/room',
    summary: 'Make the room of a finished activity read-only, or open it again',
    access: 'chat.moderate',
    input: byId.shape({ is_read_only: boolean().required() }),
    output: changed,
  }),

  muted: endpoint({
    method: 'GET',
    path: 'admin/activities/{id}/room/muted',
    summary: 'Who may read a room and not write in it',
    access: 'chat.moderate',
    input: byId.shape(pageQuery),
    output: pageOf(object({ id: out.integer, name: out.string, surname: out.string })),
  }),

  mute: endpoint({
    method: 'POST',
    path: 'admin/activities/{id}/room/muted',
    summary: 'Mute someone in a room, or let them write again. Its moderators cannot be muted',
    access: 'chat.moderate',
    input: byId.shape({ person_id: id().required(), is_muted: boolean().required() }),
    output: changed,
  }),
};
