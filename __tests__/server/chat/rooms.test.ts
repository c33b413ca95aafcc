import { CLOSE_CODES } from '@contract/socket';

import { dataOf, MINUTE, useApp } from '../../support/server';
import { decide, members, withdraw } from '../../support/server/participation';
import { cutListeners, useSocketServer } from '../../support/server/socket';
import { MESSAGE, REFUSED, roomIn } from './scene';

const app = useApp();
const [here, there] = [useSocketServer(app), useSocketServer(app)];
const scene = () => roomIn(app, here);

describe('talking', () => {
  test('people on two servers who write at once all get the same messages in the same order, once', async () => {
    const { ana, beto, captain, enter, history } = await scene();
    const peers = [await enter(ana), await enter(beto, there), await enter(captain, there)];

    for (let round = 0; round < 10; round += 1)
      peers.forEach((peer, index) => peer.say(`${index}-${round}`));
    for (const peer of peers) await peer.hears({ ...MESSAGE, revision: 30 });

    const stored = (await dataOf(history(ana))).map(({ message }) => message).reverse();
    for (const peer of peers) expect(peer.texts()).toEqual(stored);
    expect(stored.filter((text) => text.startsWith('1-'))).toEqual(
      Array.from({ length: 10 }, (_, round) => `1-${round}`),
    );
  });

  test('a frame and the history carry the specified fields, and the author is who the cookie says', async () => {
    const { ana, activity, connect, history } = await scene();
    const peer = await connect(ana, here, {
      query: { name: 'Admin', email: 'jefa@example.test', roleId: 'admin' },
    });
    const sentAt = app.clock.now().toISOString();

    peer.say('<b>Hola</b>');

    const frame = await peer.hears(MESSAGE);
    expect(frame).toMatchObject({
      value: '<b>Hola</b>',
      room_id: activity.id,
      send_at: sentAt,
      name: 'Ana',
      email: ana.email,
      role: 'user',
    });
    expect(await dataOf(history(ana))).toMatchObject([
      {
        id: frame.id,
        room_id: activity.id,
        user: { name: 'Ana', email: ana.email },
        message: '<b>Hola</b>',
        sendAt: sentAt,
      },
    ]);
  });

  test('a retry with the same id, also from another socket at the same moment, is one message', async () => {
    const { tenant, ana, beto, enter } = await scene();
    const [phone, laptop, listener] = [
      await enter(ana),
      await enter(ana, there),
      await enter(beto),
    ];

    for (const peer of [phone, laptop, phone]) peer.say('Una vez', { client_id: 'abc' });
    for (const peer of [phone, laptop]) peer.say('Fin');
    await listener.hears({ value: 'Fin' });
    await listener.hears({ value: 'Fin' });

    expect(listener.texts()).toEqual(['Una vez', 'Fin', 'Fin']);
    expect(await tenant.rows('chat_messages')).toHaveLength(3);
  });

  test('125 emoji are sent, and 126 letters, a blank and a NUL are refused with the cause', async () => {
    const { ana, enter } = await scene();
    const peer = await enter(ana);

    for (const text of ['a'.repeat(126), '  ', 'a\0', '😀'.repeat(125)])
      peer.say(text, { client_id: 'x' });
    await peer.hears(MESSAGE);

    expect(peer.texts()).toEqual(['😀'.repeat(125)]);
    expect(peer.all(REFUSED)).toMatchObject([
      {
        code: 'too_long',
        message: 'Debe tener 125 caracteres como máximo.',
        request: { client_id: 'x' },
      },
      { code: 'required' },
      { code: 'bad_character' },
    ]);
  });

  test('a malformed frame is refused, and that socket and the others go on', async () => {
    const { ana, beto, enter } = await scene();
    const [clumsy, other] = [await enter(ana), await enter(beto)];

    const frames = [
      '{',
      'null',
      '[]',
      '7',
      '{"action":"constructor"}',
      '{"action":"join-room"}',
      Buffer.from([0xff, 0]),
      '{"action":"send-message","message":{"a":1},"target":{"id":1}}',
      '{"action":"send-message","message":"a","constructor":1}',
      '{"action":"send-message","message":"a"}',
    ];
    for (const frame of frames) clumsy.socket.send(frame);
    clumsy.say('Sigo aquí');

    await other.hears({ value: 'Sigo aquí' });
    await clumsy.hears(MESSAGE);
    expect(clumsy.all(REFUSED)).toHaveLength(frames.length);
    expect(clumsy.all({ code: 'server_error' })).toEqual([]);
    expect(other.all(REFUSED)).toEqual([]);
  });

  test('a person is held to 20 messages in 10 seconds over all their sockets, and a flood closes its socket', async () => {
    const { ana, enter } = await scene();
    const [phone, laptop] = [await enter(ana), await enter(ana, there)];

    for (let count = 0; count < 20; count += 1) phone.say('Hola');
    await laptop.hears({ revision: 20 });
    laptop.say('Otro');
    expect(await laptop.hears(REFUSED)).toMatchObject({ code: 'throttled' });

    app.clock.advance(MINUTE);
    laptop.say('Otro');
    await phone.hears({ value: 'Otro' });

    for (let count = 0; count < 250; count += 1) phone.socket.send('{}');
    expect(await phone.ended).toBe(CLOSE_CODES.tooFast);
  });

  test('reaching twelve listeners takes no more queries than reaching one', async () => {
    const { tenant, activity, ana, enter, write } = await scene();
    const listeners = [await enter(ana)];

    async function statements(value) {
      const all = await app.statementsOf(async () => {
        await write(ana, value);
        for (const listener of listeners) await listener.hears({ value });
      });

      // A frame can be heard before the transaction that sent it has ended.
      return all.filter((statement) => statement !== 'commit');
    }

    const forOne = await statements('Uno');

    for (const person of await members(tenant, 11)) {
      await tenant.seat(person, activity);
      listeners.push(await enter(person));
    }

    expect(await statements('Doce')).toHaveLength(forOne.length);
  });

  // The embedded engine has no connection to lose.
  if (process.env.TEST_DATABASE_URL) {
    test('two servers hear each other while the LISTEN connection is cut, and after it has come back', async () => {
      const { tenant, ana, beto, enter } = await scene();
      const [speaker, listener] = [await enter(ana), await enter(beto, there)];

      expect(await cutListeners(tenant)).toBe(3);
      speaker.say('Durante');
      await listener.hears({ value: 'Durante' });

      listener.say('Después');
      for (const peer of [speaker, listener]) await peer.hears({ value: 'Después' });
      for (const peer of [speaker, listener]) expect(peer.texts()).toEqual(['Durante', 'Después']);
    });
  }
});

describe('membership', () => {
  test('an applicant, another captain and another tenant’s admin can neither read nor write, whatever they claim', async () => {
    const { tenant, activity, ana, connect, write, history } = await scene();
    const applicant = await tenant.member();
    await tenant.application(applicant, activity);

    const elsewhere = await app.tenant();
    const outsiders = [
      [applicant, tenant, '403 not_in_room'],
      [await tenant.member('captain'), tenant, '403 not_in_room'],
      [await elsewhere.member('admin'), elsewhere, '404 not_found'],
    ];
    const msjId = await write(ana);

    for (const [person, { id: entity }, outcome] of outsiders) {
      const peer = await connect(person, here, {
        query: { entity, name: 'admin', email: ana.email, roleId: 'admin' },
      });

      peer.join();
      peer.say('Hola');
      for (const action of ['join-room', 'send-message']) {
        expect(await peer.hears(REFUSED)).toMatchObject({
          code: outcome.slice(4),
          request: { action },
        });
      }

      const replies = await Promise.all([
        history(person),
        person.get('moreMessage', { msjId }),
        person.get('chat/changes', { roomId: activity.id, after: 0 }),
        person.get('deleteMessage', { msjId }),
        person.post('chat/read', { msjId }),
        person.post('chat/report', { msjId }),
      ]);

      expect(replies.map((reply) => reply.outcome)).toEqual(Array(6).fill(outcome));
      expect(await dataOf(person.get('chat/rooms'))).toEqual([]);
    }

    expect(await tenant.rows('chat_messages')).toMatchObject([{ deleted_at: null }]);
  });

  test('a room exists from publication, for the organiser, the organization and admins, and goes with archiving', async () => {
    const tenant = await app.tenant();
    const people = [
      await tenant.member('captain'),
      await tenant.member('initiative-manager'),
      await tenant.member('admin'),
    ];
    const { id } = await tenant.activity(
      { status: 0, organization_id: await tenant.organization([people[1]]) },
      people[0],
    );
    const counts = (path) =>
      Promise.all(people.map(async (person) => (await dataOf(person.get(path))).length));

    expect(await counts(`chat/rooms/${id}`)).toEqual([0, 0, 0]);

    await people[0].patch(`admin/activities/${id}`, { status: 1 });
    expect(await counts(`chat/rooms/${id}`)).toEqual([1, 1, 1]);
    expect(await counts('chat/rooms')).toEqual([1, 1, 0]);

    await people[0].patch(`admin/activities/${id}`, { status: 4 });
    expect(await counts(`chat/rooms/${id}`)).toEqual([0, 0, 0]);
  });

  test('someone newly selected is told of the room, and someone removed loses it at once', async () => {
    const { tenant, captain, activity, ana, beto, connect, enter, write } = await scene();
    const newcomer = await tenant.member();
    const id = await tenant.application(newcomer, activity);
    const [joining, leaving] = [await connect(newcomer), await enter(beto)];

    await decide(captain, [id], 2);
    await joining.hears({ action: 'rooms-changed' });
    joining.join();
    await joining.hears({ action: 'room-joined' });

    await withdraw(beto, activity);
    await leaving.hears({ action: 'room-left' });
    await write(ana);
    await joining.hears(MESSAGE);

    expect(leaving.texts()).toEqual([]);
  });

  test('an admin who loses the role hears nothing more', async () => {
    const { tenant, ana, enter, write } = await scene();
    const admin = await tenant.member('admin');
    const peer = await enter(admin);

    await tenant.transact(({ db }) =>
      db.updateTable('people').set({ role: 'user' }).where('id', '=', admin.id).execute(),
    );
    await write(ana);

    await peer.hears({ action: 'room-left' });
    expect(peer.texts()).toEqual([]);
  });
});
