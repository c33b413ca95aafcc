import { sql } from 'kysely';

import { dataOf, useApp } from '../../support/server';
import { useSocketServer } from '../../support/server/socket';
import { roomIn } from './scene';

const app = useApp();
const [here, there] = [useSocketServer(app), useSocketServer(app)];
const scene = () => roomIn(app, here);

describe('history', () => {
  async function fill({ tenant, activity, ana }, count) {
    await tenant.transact(({ db, now }) =>
      sql`with room as (insert into chat_rooms (activity_id, revision) values (${activity.id}, ${count}))
        insert into chat_messages (activity_id, person_id, body, revision, sent_at)
        select ${activity.id}, ${ana.id}, n, n, ${now} from generate_series(1, ${count}::integer) as n`.execute(
        db,
      ),
    );
  }

  test('paging back through 500 messages with the same timestamp returns each once', async () => {
    const room = await scene();
    await fill(room, 500);

    const texts = [];

    for (let page = await dataOf(room.history(room.beto)); page.length > 0;) {
      texts.push(...page.map(({ message }) => message));
      page = await dataOf(room.beto.get('moreMessage', { msjId: page.at(-1).id }));
    }

    expect(texts).toEqual(Array.from({ length: 500 }, (_, index) => String(500 - index)));
  });

  test('catching up gives what was sent and deleted since, or the latest page if that is too much', async () => {
    const room = await scene();
    const { activity, ana, beto, write } = room;
    const since = async (after) =>
      (await beto.get('chat/changes', { roomId: activity.id, after })).body;

    await fill(room, 250);
    const [last] = await dataOf(room.history(beto));
    await ana.get('deleteMessage', { msjId: last.id });
    await write(beto, 'Nuevo');

    expect(await since(250)).toMatchObject({
      data: [{ message: 'Nuevo' }],
      deleted_ids: [last.id],
      revision: 252,
      is_too_long: false,
    });
    expect(await since(252)).toMatchObject({ data: [], revision: 252 });
    expect(await since(0)).toMatchObject({
      data: { length: 30 },
      revision: 252,
      is_too_long: true,
    });
  });

  test('unread counts are the person’s on any device, leave out their own, and never rise again', async () => {
    const { tenant, ana, beto, enter, write, roomOf } = await scene();
    const ids = [await write(ana), await write(ana), await write(ana)];
    await write(beto);

    expect(await roomOf(beto)).toMatchObject({ unread: 3 });

    await dataOf(beto.post('chat/read', { msjId: ids[1] }));
    await dataOf(beto.post('chat/read', { msjId: ids[0] }));

    const laptop = await tenant.signIn(beto);
    expect(await roomOf(laptop)).toMatchObject({ unread: 1, last_read_id: ids[1] });
    expect((await enter(laptop)).all({ action: 'room-joined' })).toMatchObject([{ unread: 1 }]);
  });
});

describe('moderation', () => {
  test('the author, the organiser and an admin delete a message for everyone, and nobody else does', async () => {
    const { tenant, captain, ana, beto, enter, write, history } = await scene();
    const listener = await enter(beto, there);

    for (const person of [ana, captain, await tenant.member('admin')]) {
      const msjId = await write(ana);
      expect((await beto.get('deleteMessage', { msjId })).outcome).toBe('403 not_your_message');

      expect(await dataOf(person.get('deleteMessage', { msjId }))).toEqual({ changed: 1 });
      await listener.hears({ action: 'message-deleted', id: msjId });
    }

    expect(await dataOf(history(beto))).toEqual([]);
    expect(await tenant.rows('chat_messages')).toHaveLength(3);
    expect(
      (await tenant.rows('audit_log')).filter(({ kind }) => kind === 'chat.deleted'),
    ).toHaveLength(2);
  });

  test('reports of a message are one case, which names no reporter and outlives the author’s deleting it', async () => {
    const { tenant, captain, activity, ana, beto, write, history } = await scene();
    const third = await tenant.member();
    await tenant.seat(third, activity);

    const [msjId, otherId] = [await write(ana, 'Spam'), await write(ana, 'Más spam')];
    const queue = () => dataOf(captain.get('admin/moderation', { 'filter[state]': 'open' }));
    const resolve = async (state) =>
      dataOf(
        captain.post('admin/moderation/resolve', {
          ids: (await queue()).map(({ id }) => id),
          state,
        }),
      );

    expect((await ana.post('chat/report', { msjId })).outcome).toBe('409 own_message');
    await beto.post('chat/report', { msjId, reason: 'Publicidad' });
    await resolve('dismissed');

    await beto.post('chat/report', { msjId });
    expect(await queue()).toEqual([]);

    await third.post('chat/report', { msjId });
    await third.post('chat/report', { msjId: otherId });
    await ana.get('deleteMessage', { msjId });
    expect(await queue()).toMatchObject([
      { text: 'Spam', user_id: ana.id, reasons: ['Publicidad', ''] },
      { text: 'Más spam' },
    ]);
    expect(await dataOf(captain.get('admin/overview'))).toMatchObject({ reports: 2 });

    await resolve('removed');
    expect([await queue(), await dataOf(history(beto))]).toEqual([[], []]);
  });

  test('a report of the organiser’s own message goes to admins, and the organiser cannot close it', async () => {
    const { tenant, captain, ana, write } = await scene();
    await ana.post('chat/report', { msjId: await write(captain) });
    const [{ id, can_mute }] = await dataOf((await tenant.member('admin')).get('admin/moderation'));

    expect(can_mute).toBe(false);
    expect(await dataOf(captain.get('admin/moderation'))).toEqual([]);
    expect(
      (await captain.post('admin/moderation/resolve', { ids: [id], state: 'dismissed' })).outcome,
    ).toBe('403 own_case');
  });

  test('a muted person reads and cannot write, until they are let to', async () => {
    const { captain, activity, ana, beto, enter, write, roomOf } = await scene();
    const peer = await enter(ana);
    const mute = (person, is_muted) =>
      captain.post(`admin/activities/${activity.id}/room/muted`, {
        person_id: person.id,
        is_muted,
      });

    expect((await mute(captain, true)).outcome).toBe('409 moderator_not_mutable');
    await dataOf(mute(ana, true));
    await peer.hears({ action: 'rooms-changed' });
    expect(await roomOf(ana)).toMatchObject({ is_muted: true });

    peer.say('Hola');
    await peer.hears({ code: 'room_muted' });
    await write(beto, 'Te leo');
    await peer.hears({ value: 'Te leo' });

    await dataOf(mute(ana, false));
    peer.say('Gracias');
    await peer.hears({ value: 'Gracias' });
  });

  test('only a finished activity’s room can be read-only, and reopening the activity opens it', async () => {
    const { captain, activity, ana, enter } = await scene();
    const peer = await enter(ana);
    const path = `admin/activities/${activity.id}`;

    expect((await captain.patch(`${path}/room`, { is_read_only: true })).outcome).toBe(
      '409 room_in_use',
    );

    await captain.patch(path, { status: 3 });
    await dataOf(captain.patch(`${path}/room`, { is_read_only: true }));
    peer.say('Hola');
    await peer.hears({ code: 'room_read_only' });

    await captain.patch(path, { status: 2 });
    peer.say('De vuelta');
    await peer.hears({ value: 'De vuelta' });
  });
});
