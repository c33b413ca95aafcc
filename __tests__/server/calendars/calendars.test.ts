import { scrub } from '@contract/text';

import { dataOf, day, useApp } from '../../support/server';
import { eventsIn } from '../../support/server/calendars';
import { apply, decide, withdraw } from '../../support/server/participation';
import { heldOn } from '../scenes';
import { scene, sceneWithShifts } from './scene';

const app = useApp();

const clockIn = (timeZone: string, instant: Date) =>
  instant.toLocaleString('sv', { timeZone }).slice(0, 16);

const recipients = (mail) => mail.map(({ to }) => to.address);

describe('an activity’s calendar file', () => {
  test('10:00 in Mexico City is 10:00 there, written in UTC so that no server’s zone matters', async () => {
    const { ana, fetch, file } = await scene(app);

    const reply = await fetch(file, ana.cookies);
    const [event, ...others] = eventsIn(reply.body);

    expect(reply.headers['content-type']).toBe('text/calendar; charset=utf-8');
    expect(others).toEqual([]);
    expect(event.zone).toBe('UTC');
    expect(clockIn('America/Mexico_City', event.start)).toBe(`${day(5)} 10:00`);
    expect(clockIn('America/Mexico_City', event.end)).toBe(`${day(5)} 13:00`);
  });

  test.each([
    'Árboles, niños; y más\nSegunda línea',
    'Fin\nEND:VEVENT\nBEGIN:VEVENT\nSUMMARY:Otro \\n falso',
    `Ñandú ${'🌳é'.repeat(60)}`,
  ])('the title %j survives, as does such an address', async (title) => {
    const locations = [{ address: title, location_lat: 19.4, location_lng: -99.1 }];
    const { ana, fetch, file } = await scene(app, { title, locations });

    const { body } = await fetch(file, ana.cookies);

    expect(eventsIn(body)).toMatchObject([{ summary: title, location: title }]);
    expect(Math.max(...body.split('\r\n').map((line) => Buffer.byteLength(line)))).toBeLessThan(76);
  });

  test('it is for whoever may see the activity', async () => {
    const { tenant, admin, ana, fetch, file } = await scene(app);
    const open = await scene(app, {}, { flags: ['without_login'] });
    const draft = `/api/activity/${(await tenant.activity({ status: 0 })).id}/calendar.ics`;

    expect((await fetch(file)).statusCode).toBe(401);
    expect((await open.fetch(open.file)).statusCode).toBe(200);
    expect((await fetch(draft, ana.cookies)).statusCode).toBe(404);
    expect((await fetch(draft, admin.cookies)).statusCode).toBe(200);
    expect((await fetch(open.file, ana.cookies)).statusCode).toBe(404);
    expect((await fetch('/api/activity/x/calendar.ics', ana.cookies)).statusCode).toBe(404);
  });

  test('a continuous activity has none, and says why', async () => {
    const { ana, fetch, file } = await scene(app, { continuous_activity: true });

    expect((await fetch(file, ana.cookies)).json().code).toBe('activity_has_no_time');
  });

  test('it has an event for each shift, or for those in which the viewer has a seat', async () => {
    const { activity, slots, ana, beto, fetch, file } = await sceneWithShifts(app, [6, 7]);
    await dataOf(apply(ana, activity, { slot_ids: [slots.at(-1).id] }));

    const all = eventsIn((await fetch(file, beto.cookies)).body);
    const own = eventsIn((await fetch(file, ana.cookies)).body);

    expect(new Set(all.map(({ uid }) => uid)).size).toBe(slots.length);
    expect(own.map(({ uid }) => uid)).toEqual([all.at(-1).uid]);
  });
});

describe('mail', () => {
  test('a confirmation, each change and a cancellation carry the same event, with a rising sequence', async () => {
    const { tenant, admin, activity, ana, path } = await scene(app, {
      locations: [{ address: 'Norte' }],
    });
    const [{ id }] = activity.locations;
    const events = [];

    for (const step of [
      () => apply(ana, activity),
      () => admin.patch(path, heldOn(5, 12)),
      () => admin.patch(path, { locations: [{ id, address: 'Sur' }] }),
      () => admin.post(`${path}/postpone`, heldOn(9)),
      () => admin.post(`${path}/cancel`, { message: 'Llueve.' }),
    ]) {
      await dataOf(step());
      const [{ attachments }] = await tenant.mail();
      events.push(...eventsIn(attachments[0].content));
    }

    expect(
      events.map(({ status, start, location }) =>
        [status, clockIn('America/Mexico_City', start), location].join(' '),
      ),
    ).toEqual([
      `CONFIRMED ${day(5)} 10:00 Norte`,
      `CONFIRMED ${day(5)} 12:00 Norte`,
      `CONFIRMED ${day(5)} 12:00 Sur`,
      `CONFIRMED ${day(9)} 10:00 Sur`,
      `CANCELLED ${day(9)} 10:00 Sur`,
    ]);
    expect(new Set(events.map(({ uid }) => uid)).size).toBe(1);
    expect(events.slice(1).every(({ sequence }, index) => sequence > events[index].sequence)).toBe(
      true,
    );
  });

  test('giving a seat up cancels its event, and coming back confirms it again', async () => {
    const { tenant, activity, ana } = await scene(app);
    const seen = [];

    for (const step of [apply, withdraw, apply]) {
      await dataOf(step(ana, activity));
      const [{ contentType, content }] = (await tenant.mail())[0].attachments;
      const [{ status, sequence }] = eventsIn(content);
      seen.push([contentType.split('method=')[1], status, sequence]);
    }

    expect(seen).toEqual([
      ['PUBLISH', 'CONFIRMED', 0],
      ['CANCEL', 'CANCELLED', 1],
      ['PUBLISH', 'CONFIRMED', 2],
    ]);
  });

  test('someone who never had a seat gets no event, and a time names its zone', async () => {
    const { tenant, admin, activity, ana, beto } = await scene(app, { acceptance: 'review' });
    await decide(admin, [(await dataOf(apply(ana, activity))).id], 2);
    await decide(admin, [(await dataOf(apply(beto, activity))).id], 3);

    const mail = await tenant.mail();
    const withEvent = mail.filter(({ attachments }) => attachments);

    expect(mail).toHaveLength(4);
    expect(recipients(withEvent)).toEqual([ana.email]);
    expect(withEvent[0].text).toMatch(/10:00.* \(hora de Ciudad de México\)/);
  });
});

describe('the feed', () => {
  test('it holds its owner’s seats and no waiting place, and cancels a seat that is given up', async () => {
    const { tenant, activity, ana, beto, fetch, feedOf } = await scene(app);
    const full = await tenant.activity({
      ...heldOn(6),
      title: 'Lleno',
      quota: 1,
      acceptance: 'automatic',
    });
    for (const [member, each] of [
      [beto, full],
      [ana, full],
      [ana, activity],
    ])
      await dataOf(apply(member, each));
    const feed = await feedOf(ana);

    const before = eventsIn((await fetch(feed)).body);
    await withdraw(ana, activity);
    const after = eventsIn((await fetch(feed)).body);

    expect(before).toMatchObject([{ summary: activity.title, status: 'CONFIRMED', sequence: 0 }]);
    expect(after).toMatchObject([{ uid: before[0].uid, status: 'CANCELLED', sequence: 1 }]);
  });

  test('an address dies when it is replaced or switched off, and works in no other tenant', async () => {
    const { tenant, ana, fetch, feedOf } = await scene(app);
    const other = await app.tenant();
    const [first, second] = [await feedOf(ana), await feedOf(ana)];
    const elsewhere = second.replace(`entity/${tenant.id}/`, `entity/${other.id}/`);

    expect((await fetch(first)).statusCode).toBe(404);
    expect((await fetch(second)).statusCode).toBe(200);
    expect((await fetch(elsewhere)).statusCode).toBe(404);

    await ana.delete('calendar/feed');

    expect((await fetch(second)).statusCode).toBe(404);
    expect(await dataOf(ana.get('calendar/feed'))).toEqual({ created_at: null });
  });

  test('it dies with erasure, and with deactivation for good', async () => {
    const { admin, ana, beto, fetch, feedOf } = await scene(app);
    const feeds = [await feedOf(ana), await feedOf(beto)];

    await dataOf(admin.post(`admin/people/${ana.id}/deactivate`));
    await dataOf(admin.post(`admin/people/${ana.id}/reactivate`));
    await dataOf(admin.post(`admin/people/${beto.id}/erase`));

    for (const feed of feeds) expect((await fetch(feed)).statusCode).toBe(404);
  });

  test('its token is neither stored, logged nor reported', async () => {
    const { tenant, ana, fetch } = await scene(app);
    const { url } = await dataOf(ana.with({ 'idempotency-key': 'once' }).post('calendar/feed'));
    const token = url.split('/').at(-2);
    await fetch(new URL(url).pathname);

    const stored = [await tenant.rows('calendar_feeds'), await tenant.rows('idempotency_keys')];

    expect(JSON.stringify(app.logs)).toContain('calendar-feed/:token');
    expect(JSON.stringify([stored, app.logs, scrub(url)])).not.toContain(token);
  });
});
