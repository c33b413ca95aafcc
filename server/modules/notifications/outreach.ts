import { sql } from 'kysely';

import { adminOutreachApi } from '@contract/api/admin/outreach';
import { shiftMessagesApi } from '@contract/api/checkin';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import { openingRefusal } from '@contract/rules/applications';
import { isRetractable } from '@contract/rules/notifications';

import { type Actor, personIdOf } from '../../actor';
import { countRows, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { idsOf } from '../../ids';
import { conflict, found } from '../../refusal';
import { changingOne, withData } from '../../replies';
import { loadActivity, requireManaged } from '../activities';
import { audit } from '../audit';
import { loadLedShift } from '../checkin';
import { fullNameIn } from '../people';
import { findReach, listSegments, selectGroup } from './audiences';
import { sendMessage } from './messages';
import { takeBack } from './notify';

type Api = typeof adminOutreachApi;

async function send(
  tx: Tx,
  actor: Actor,
  message: Omit<Parameters<typeof sendMessage>[1], 'authorId'>,
) {
  const recipients = message.personIds.length;
  if (recipients === 0) throw conflict('no_recipients');

  await sendMessage(tx, { ...message, authorId: personIdOf(actor) });
  await audit(tx, actor, [
    {
      kind: message.kind === 'announcement' ? 'activity.announced' : 'activity.messaged',
      subjectId: message.activityId,
      details: { recipients },
    },
  ]);

  return { data: { recipients } };
}

export async function messagePeople(
  tx: Tx,
  actor: Actor,
  { id, message, group = 'accepted' }: InputOf<Api['message']>,
) {
  await requireManaged(tx, actor, 'activities.manage', [id]);

  const people = await selectGroup(tx, id, group).execute();

  return send(tx, actor, {
    kind: 'message',
    activityId: id,
    text: message,
    personIds: idsOf(people),
  });
}

async function messageShift(
  tx: Tx,
  actor: Actor,
  { id, message }: InputOf<typeof shiftMessagesApi.send>,
) {
  const { activity_id: activityId } = await loadLedShift(tx, actor, id);

  const people = await selectGroup(tx, activityId, 'accepted')
    .innerJoin('bookings', 'bookings.application_id', 'applications.id')
    .where('bookings.slot_id', '=', id)
    .where('bookings.state', '=', 'seated')
    .execute();

  return send(tx, actor, {
    kind: 'message',
    activityId,
    slotId: id,
    text: message,
    personIds: idsOf(people),
  });
}

async function announce(tx: Tx, actor: Actor, input: InputOf<Api['announce']>) {
  const { id, message = '', count_only: isCount, ...segments } = input;
  await requireManaged(tx, actor, 'activities.announce', [id]);

  const refusal = openingRefusal(await loadActivity(tx, actor, id), tx.today);
  if (refusal) throw conflict(refusal);

  const personIds = await findReach(tx, id, segments);
  if (isCount) return { data: { recipients: personIds.length } };

  return send(tx, actor, { kind: 'announcement', activityId: id, text: message, personIds });
}

async function retract(tx: Tx, actor: Actor, { id }: { id: number }) {
  const message = found(
    await tx.db
      .selectFrom('activity_messages')
      .select(['activity_id', 'kind'])
      .where('id', '=', id)
      .forUpdate()
      .executeTakeFirst(),
  );

  await requireManaged(tx, actor, 'activities.manage', [message.activity_id]);
  if (!isRetractable(message.kind)) throw conflict('notice_stays');

  await takeBack(tx, sql`message_id = ${id}`);
  await tx.db.deleteFrom('activity_messages').where('id', '=', id).execute();
  await audit(tx, actor, [{ kind: 'message.retracted', subjectId: id }]);
}

async function listMessages(tx: Tx, actor: Actor, { id, ...paging }: InputOf<Api['messages']>) {
  await requireManaged(tx, actor, 'activities.manage', [id]);

  const query = tx.db
    .selectFrom('activity_messages')
    .leftJoin('people', 'people.id', 'author_id')
    .select([
      'activity_messages.id',
      'activity_messages.kind',
      'body as text',
      'recipients',
      'activity_messages.created_at',
    ])
    .select([
      sql<string | null>`${fullNameIn()}`.as('author'),

      sql<number>`(select count(read_at) from notifications where message_id = activity_messages.id)`.as(
        'read',
      ),
    ])
    .where('activity_id', '=', id)
    .orderBy('activity_messages.id', 'desc');

  return {
    ...presentPage(await paginate(query, paging, PAGE_SIZES.rows), (row) => ({
      ...row,
      created_at: row.created_at.toISOString(),
    })),
    groups: {
      accepted: await countRows(selectGroup(tx, id, 'accepted')),
      enrolled: await countRows(selectGroup(tx, id, 'enrolled')),
      waiting: await countRows(selectGroup(tx, id, 'waiting')),
    },
  };
}

export const outreachRoutes = implement<Api & typeof shiftMessagesApi>({
  send: handle(shiftMessagesApi.send, messageShift),
  messages: handle(adminOutreachApi.messages, listMessages),
  message: handle(adminOutreachApi.message, messagePeople),
  retract: handle(adminOutreachApi.retract, changingOne(retract)),
  announce: handle(adminOutreachApi.announce, announce),
  segments: handle(adminOutreachApi.segments, withData(listSegments)),
});
