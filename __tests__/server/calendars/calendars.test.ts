import { scrub } from '@contract/text';

import { dataOf, day, useApp } from '../../support/server';
import { eventsIn } from '../../support/server/calendars';
import {
  apply,
  decide,
  kindsOf,
  members,
  seenBy,
  withdraw,
} from '../../support/server/participation';

const app = useApp();

const on = (offset: number, hour = 10) => ({
  activity_from: `${day(offset)}T${hour}:00:00-06:00`,
  activity_to: `${day(offset)}T${hour + 3}:00:00-06:00`,
  deadline: day(offset - 1),
});

async function scene(plan = {}, settings = {}) {
  const tenant = await app.tenant(settings);
  const admin = await tenant.member('admin');
  const activity = await tenant.activity({ ...on(5), acceptance: 'automatic', ...plan });
  const [ana, beto] = await members(tenant, 2);

  /** A request as a calendar service or a plain link makes it: no header but the host. */
  const fetch = (url: string, cookies = {}) =>
    app.server.inject({ url, headers: { host: tenant.host }, cookies });

  return {
    ...{ tenant, admin, activity, ana, beto, fetch },
    path: `admin/activities/${activity.id}`,
    file: `/api/activity/${activity.id}/calendar.ics`,

    feedOf: async (member) => new URL((await dataOf(member.post('calendar/feed'))).url).pathname,

    /** Runs the routines at a time of a day, and returns the reminders that were mailed. */
    async tick(offset: number, time: string) {
      app.clock.set(`${day(offset)}T${time}:00-06:00`);
      await app.jobs.runRoutines([tenant.id]);

      return (await tenant.mail()).filter(({ subject }) => subject.startsWith('Mañana'));
    },
  };
}

/** An activity with a shift on each of these days. */
async function sceneWithShifts(offsets: number[]) {
  const stage = await scene();

  for (const offset of offsets) {
    const { activity_from: starts_at, activity_to: ends_at } = on(offset);
    await dataOf(stage.admin.post(`${stage.path}/slots`, { starts_at, ends_at, quota: 0 }));
  }

  return { ...stage, slots: await dataOf(stage.admin.get(`activity/${stage.activity.id}/slots`)) };
}

const clockIn = (timeZone: string, instant: Date) =>
  instant.toLocaleString('sv', { timeZone }).slice(0, 16);

const recipients = (mail) => mail.map(({ to }) => to.address);
const seatToken = ({ text }) => /give-up-seat\/(\S+)/.exec(text)[1];

describe('an activity’s calendar file', () => {
  test('10:00 in Mexico City is 10:00 there, written in UTC so that no server’s zone matters', async () => {
    const { ana, fetch, file } = await scene();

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
    const { ana, fetch, file } = await scene({ title, locations });

    const { body } = await fetch(file, ana.cookies);

    expect(eventsIn(body)).toMatchObject([{ summary: title, location: title }]);
    expect(Math.max(...body.split('\r\n').map((line) => Buffer.byteLength(line)))).toBeLessThan(76);
  });

  test('it is for whoever may see the activity', async () => {
    const { tenant, admin, ana, fetch, file } = await scene();
    const open = await scene({}, { flags: ['without_login'] });
    const draft = `/api/activity/${(await tenant.activity({ status: 0 })).id}/calendar.ics`;

    expect((await fetch(file)).statusCode).toBe(401);
    expect((await open.fetch(open.file)).statusCode).toBe(200);
    expect((await fetch(draft, ana.cookies)).statusCode).toBe(404);
    expect((await fetch(draft, admin.cookies)).statusCode).toBe(200);
    expect((await fetch(open.file, ana.cookies)).statusCode).toBe(404);
    expect((await fetch('/api/activity/x/calendar.ics', ana.cookies)).statusCode).toBe(404);
  });

  test('a continuous activity has none, and says why', async () => {
    const { ana, fetch, file } = await scene({ continuous_activity: true });

    expect((await fetch(file, ana.cookies)).json().code).toBe('activity_has_no_time');
  });

  test('it has an event for each shift, or for those in which the viewer has a seat', async () => {
    const { activity, slots, ana, beto, fetch, file } = await sceneWithShifts([6, 7]);
    await dataOf(apply(ana, activity, { slot_ids: [slots.at(-1).id] }));

    const all = eventsIn((await fetch(file, beto.cookies)).body);
    const own = eventsIn((await fetch(file, ana.cookies)).body);

    expect(new Set(all.map(({ uid }) => uid)).size).toBe(slots.length);
    expect(own.map(({ uid }) => uid)).toEqual([all.at(-1).uid]);
  });
});

describe('mail', () => {
  test('a confirmation, each change and a cancellation carry the same event, with a rising sequence', async () => {
    const { tenant, admin, activity, ana, path } = await scene({
      locations: [{ address: 'Norte' }],
    });
    const [{ id }] = activity.locations;
    const events = [];

    for (const step of [
      () => apply(ana, activity),
      () => admin.patch(path, on(5, 12)),
      () => admin.patch(path, { locations: [{ id, address: 'Sur' }] }),
      () => admin.post(`${path}/postpone`, on(9)),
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
    const { tenant, activity, ana } = await scene();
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
    const { tenant, admin, activity, ana, beto } = await scene({ acceptance: 'review' });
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
    const { tenant, activity, ana, beto, fetch, feedOf } = await scene();
    const full = await tenant.activity({
      ...on(6),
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
    const { tenant, ana, fetch, feedOf } = await scene();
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
    const { admin, ana, beto, fetch, feedOf } = await scene();
    const feeds = [await feedOf(ana), await feedOf(beto)];

    await dataOf(admin.post(`admin/people/${ana.id}/deactivate`));
    await dataOf(admin.post(`admin/people/${ana.id}/reactivate`));
    await dataOf(admin.post(`admin/people/${beto.id}/erase`));

    for (const feed of feeds) expect((await fetch(feed)).statusCode).toBe(404);
  });

  test('its token is neither stored, logged nor reported', async () => {
    const { tenant, ana, fetch } = await scene();
    const { url } = await dataOf(ana.with({ 'idempotency-key': 'once' }).post('calendar/feed'));
    const token = url.split('/').at(-2);
    await fetch(new URL(url).pathname);

    const stored = [await tenant.rows('calendar_feeds'), await tenant.rows('idempotency_keys')];

    expect(JSON.stringify(app.logs)).toContain('calendar-feed/:token');
    expect(JSON.stringify([stored, app.logs, scrub(url)])).not.toContain(token);
  });
});

describe('reminders', () => {
  test('one goes the day before, once, and not to someone who withdrew or only waits', async () => {
    const { tenant, activity, ana, beto, tick } = await scene({ quota: 1 });
    const cata = await tenant.member('user');
    await apply(beto, activity);
    await withdraw(beto, activity);
    await apply(ana, activity);
    await apply(cata, activity);

    expect(await tick(3, '23:30')).toEqual([]);
    expect(await tick(4, '08:59')).toEqual([]);
    expect(recipients(await tick(4, '09:00'))).toEqual([ana.email]);
    expect(await tick(4, '10:00')).toEqual([]);
    expect(await tick(5, '09:00')).toEqual([]);
    expect(await kindsOf(tenant, ana)).toEqual(['reminder', 'selected']);
  });

  test('a cancelled shift gets none, and a postponed one is reminded for its new day', async () => {
    const { admin, activity, slots, ana, tick } = await sceneWithShifts([6, 7]);
    const [cancelled, postponed] = slots.slice(-2);
    const { activity_from: starts_at, activity_to: ends_at } = on(9);
    await dataOf(apply(ana, activity, { slot_ids: [cancelled.id, postponed.id] }));
    await dataOf(admin.post(`admin/slots/${cancelled.id}/cancel`, { message: 'Llueve.' }));

    expect(await tick(5, '09:00')).toEqual([]);
    expect(await tick(6, '09:00')).toHaveLength(1);

    await dataOf(admin.post(`admin/slots/${postponed.id}/postpone`, { starts_at, ends_at }));

    expect(await tick(6, '11:00')).toEqual([]);
    expect(await tick(7, '09:00')).toEqual([]);
    expect(await tick(8, '09:00')).toHaveLength(1);
  });

  test('a cancelled activity gets none, even if its mail was already waiting', async () => {
    const { tenant, admin, activity, ana, path, tick } = await scene();
    await apply(ana, activity);
    app.clock.set(`${day(4)}T09:00:00-06:00`);
    await app.jobs.runRoutines([tenant.id]);
    await dataOf(admin.post(`${path}/cancel`, { message: 'Llueve.' }));

    expect(await tick(4, '10:00')).toEqual([]);
  });

  test('someone who muted them is reminded in the app only', async () => {
    const { tenant, activity, ana, tick } = await scene();
    await apply(ana, activity);
    await ana.post('notifications/mail', { muted: ['reminders'] });

    expect(await tick(4, '09:00')).toEqual([]);
    expect(await kindsOf(tenant, ana)).toContain('reminder');
  });

  test('a guardian gets one for the party, whose link frees every seat once, with no sign-in', async () => {
    const { tenant, activity, ana, beto, tick } = await scene({ quota: 2 });
    const child = { name: 'Luna', surname: 'Ríos', birthday: '2017-05-01' };
    const { id } = await dataOf(ana.post('family/children', child));
    await dataOf(apply(ana, activity, { family_ids: [id], guardian_consent: true }));
    await apply(beto, activity);

    const [reminder, ...others] = await tick(4, '09:00');
    const link = { token: seatToken(reminder) };
    const visitor = tenant.visitor();

    expect(others).toEqual([]);
    expect(reminder.text).toContain('Vienes con Luna.');
    expect(await dataOf(visitor.get('reminder/seat', link))).toMatchObject({ party: ['Luna'] });
    expect((await seenBy(ana, activity)).occupied_quota).toBe(2);

    expect((await visitor.post('reminder/give-up', link)).outcome).toBe('200');
    expect((await seenBy(ana, activity)).activity_user_status).toBe(4);
    expect(await seenBy(beto, activity)).toMatchObject({
      activity_user_status: 2,
      occupied_quota: 1,
    });
    expect((await visitor.post('reminder/give-up', link)).outcome).toBe('422 link_invalid');
  });

  test('the link frees only its own shift', async () => {
    const { tenant, activity, slots, ana, tick, fetch, feedOf } = await sceneWithShifts([6, 7]);
    await dataOf(apply(ana, activity, { slot_ids: slots.slice(-2).map(({ id }) => id) }));
    const feed = await feedOf(ana);

    const [reminder] = await tick(5, '09:00');
    await dataOf(tenant.visitor().post('reminder/give-up', { token: seatToken(reminder) }));

    expect(eventsIn((await fetch(feed)).body).map(({ status }) => status)).toEqual([
      'CANCELLED',
      'CONFIRMED',
    ]);
  });

  test('the link signs nobody in, says when the seat has gone, and expires at the start', async () => {
    const { tenant, activity, ana, beto, tick } = await scene();
    await apply(ana, activity);
    await apply(beto, activity);
    const mail = await tick(4, '09:00');
    const [first, second] = [ana, beto].map(({ email }) =>
      seatToken(mail.find(({ to }) => to.address === email)),
    );
    const giveUp = async (token) =>
      (await tenant.visitor().post('reminder/give-up', { token })).outcome;
    await withdraw(ana, activity);

    expect((await tenant.visitor().post('authentication', { id: second })).outcome).toBe(
      '422 link_invalid',
    );
    expect(await giveUp(first)).toBe('409 seat_already_free');

    app.clock.set(`${day(5)}T10:00:00-06:00`);

    expect(await giveUp(second)).toBe('422 link_expired');
  });
});
