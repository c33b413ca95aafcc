import { LOCALES } from '@contract/locales';
import { TOPICS } from '@contract/rules/notifications';
import { notify } from '@server/modules/notifications/notify';

import { dataOf, DAY, day, faultyFields, HOUR, useApp } from '../../support/server';
import { apply, decide, inboxOf, kindsOf, seenBy } from '../../support/server/participation';
import { captainsActivity, heldOn } from '../scenes';

const app = useApp();

const KINDS_WITHOUT_ACTIVITY = Object.keys(TOPICS).filter((kind) =>
  /^(digest|plan|organization|request)|Commented$/.test(kind),
);

const NOTIFICATION_KINDS = Object.keys(TOPICS);

const on = (offset: number) => heldOn(offset, 9, 4);

async function scene(plan = on(5), settings = {}) {
  const { tenant, captain, activity, ana, beto } = await captainsActivity(app, plan, settings);
  const path = `admin/activities/${activity.id}`;

  return {
    tenant,
    captain,
    activity,
    ana,
    beto,
    path,

    /** Lets the routines and the jobs run at a time of a day. */
    async tick(offset: number, time: string) {
      app.clock.set(`${day(offset)}T${time}:00-06:00`);
      await app.jobs.runRoutines([tenant.id]);

      return tenant.mail();
    },

    status: async () => (await dataOf(captain.get(path))).status,
  };
}

describe('notifications', () => {
  test('an applicant hears of the receipt and of the decision, in the app and by mail', async () => {
    const { tenant, captain, activity, ana, beto } = await scene();

    const [first, second] = [
      await dataOf(apply(ana, activity)),
      await dataOf(apply(beto, activity)),
    ];
    await decide(captain, [first.id], 2);
    await decide(captain, [first.id], 8);
    await decide(captain, [second.id], 3);

    expect(await kindsOf(tenant, ana)).toEqual(['selected', 'received']);
    expect(await kindsOf(tenant, beto)).toEqual(['notSelected', 'received']);

    const mail = (await tenant.mail()).filter(({ to }) => to.address === ana.email);
    expect(mail.map(({ subject }) => subject).sort()).toEqual([
      'Recibimos tu solicitud para «Reforestación»',
      '¡Tienes tu lugar en «Reforestación»!',
    ]);
    expect(mail[0].text).toContain(`http://${tenant.host}/detail/${activity.id}`);
  });

  test('validated hours are one piece of news, and rejected ones carry their reason', async () => {
    const { tenant, captain, activity, ana } = await scene({});
    await tenant.seat(ana, activity);
    const ids = [
      await tenant.hours(ana, activity),
      await tenant.hours(ana, activity),
      await tenant.hours(ana, activity),
    ];

    await captain.post('admin/hours/validate', { ids: ids.slice(0, 2) });
    await captain.post('admin/hours/reject', { ids: ids.slice(2), reason: 'Fue otro día' });

    expect((await inboxOf(tenant, ana)).data.slice(0, 3)).toMatchObject([
      { kind: 'hoursRejected', quote: 'Fue otro día', url: '/horas' },
      { kind: 'hoursValidated', quote: null },
      { kind: 'selected' },
    ]);
  });

  test('only their owner marks or removes them, and the count follows', async () => {
    const { tenant, activity, ana, beto } = await scene();
    await tenant.seat(ana, activity);
    const {
      data: [newer, older],
      unread,
    } = await inboxOf(tenant, ana);

    expect(unread).toBe(2);
    expect((await beto.get(`notifications/markasread/${newer.id}`)).outcome).toBe('404 not_found');
    expect((await beto.delete(`notifications/${newer.id}`)).outcome).toBe('404 not_found');

    await dataOf(ana.get(`notifications/markasread/${newer.id}`));
    expect(await inboxOf(tenant, ana)).toMatchObject({
      unread: 1,
      data: [{ read_at: app.clock.now().toISOString() }, { read_at: null }],
    });

    await dataOf(ana.delete(`notifications/${older.id}`));
    expect(await inboxOf(tenant, ana)).toMatchObject({ unread: 0, data: [{ id: newer.id }] });
  });

  test.each(LOCALES)('every kind is worded in %s, and a title stays text', async (locale) => {
    const { tenant, activity } = await scene(
      { ...on(5), title: '<b>$t(x) {{by}}</b>' },
      { country: locale === 'es-AR' ? 'AR' : 'MX' },
    );
    const person = await tenant.person('user', { locale });
    const { id } = person;
    const counts = { applications: 2, urgent: 1, hours: 1 };

    // A reminder is mailed only while its seat stands.
    await tenant.seat(person, activity);
    await tenant.mail();
    const [slot] = await tenant.rows('slots');

    await tenant.transact((tx) =>
      notify(
        tx,
        NOTIFICATION_KINDS.map((kind) => ({
          kind,
          person_id: id,
          subject_id: 1,
          slot_id: slot.id,
          activity_id: activity.id,
          counts,
        })),
      ),
    );
    const messages = await tenant.mail();

    expect(new Set(messages.map(({ subject }) => subject)).size).toBe(NOTIFICATION_KINDS.length);
    expect(messages.filter(({ subject }) => !subject.includes(activity.title))).toHaveLength(
      KINDS_WITHOUT_ACTIVITY.length,
    );

    for (const { subject, text, html } of messages) {
      expect((subject + text).replaceAll(activity.title, '')).not.toMatch(
        /\{\{|\.title|\.text|undefined|null/,
      );
      expect(html).not.toContain('<b>');
    }
  });

  test('the unsubscribe link stops one topic once, signed out, and a cancellation still goes out', async () => {
    const { tenant, captain, activity, ana, path } = await scene();
    const { id } = await dataOf(apply(ana, activity));

    const [{ headers, text }] = await tenant.mail();
    const [link, token] = /http\S+\/unsubscribe\/(\S+)/.exec(text);
    expect(headers['List-Unsubscribe']).toBe(`<${link}>`);

    expect(await dataOf(tenant.visitor().post('unsubscribe', { token }))).toEqual({
      topic: 'applications',
    });
    expect((await tenant.visitor().post('unsubscribe', { token })).outcome).toBe(
      '422 link_invalid',
    );
    expect(await dataOf(ana.get('notifications/mail'))).toEqual({ muted: ['applications'] });

    await decide(captain, [id], 2);
    expect(await tenant.mail()).toEqual([]);
    expect(await kindsOf(tenant, ana)).toContain('selected');

    await ana.post('notifications/mail', { muted: ['applications', 'changes', 'messages'] });
    await captain.patch(path, { locations: [{ address: 'Otro parque' }] });
    await captain.patch(path, on(6));
    await captain.post(`${path}/cancel`, { message: 'Lluvia' });

    expect((await tenant.mail()).map(({ subject }) => subject)).toEqual([
      'Cambió la fecha o el horario de «Reforestación»',
      '«Reforestación» se canceló',
    ]);
    expect((await kindsOf(tenant, ana)).slice(0, 3)).toEqual([
      'cancelled',
      'datesChanged',
      'changed',
    ]);
  });

  test('a corrected title, or the same dates in another offset, is no news', async () => {
    const { tenant, captain, activity, ana, path } = await scene();
    await apply(ana, activity);

    await dataOf(captain.patch(path, { title: 'Otro', activity_from: `${day(5)}T15:00:00Z` }));

    expect(await kindsOf(tenant, ana)).toEqual(['received']);
  });
});

describe('changes of plan', () => {
  test('postponing keeps seats and asks people to confirm again', async () => {
    const { tenant, captain, activity, ana, path } = await scene();
    await tenant.seat(ana, activity);

    expect(faultyFields(await captain.post(`${path}/postpone`, on(-1)))).toEqual(['activity_from']);
    await dataOf(captain.post(`${path}/postpone`, { ...on(12), message: 'Por lluvia' }));
    await tenant.mail();

    expect(await seenBy(ana, activity)).toMatchObject({
      deadline: day(11),
      occupied_quota: 1,
      pending_confirmation: 'dates',
    });
    expect((await inboxOf(tenant, ana)).data[0]).toMatchObject({
      kind: 'postponed',
      quote: 'Por lluvia',
      text: expect.stringContaining('30 de marzo de 2026'),
    });

    await dataOf(ana.post('activity/confirm', { user_id: ana.id, activity_id: activity.id }));
    expect(await seenBy(ana, activity)).toMatchObject({
      activity_user_status: 2,
      pending_confirmation: null,
    });
  });

  test('a cancelled activity is labelled so, takes nobody and leaves the queue, until it is reopened', async () => {
    const { tenant, captain, activity, ana, beto, path } = await scene();
    await apply(ana, activity);

    expect(await dataOf(captain.post(`${path}/cancel`, { message: 'Sin permiso' }))).toMatchObject({
      status: 3,
      status_alias: 'Cancelada',
      cancelled_at: app.clock.now().toISOString(),
      cancellation_message: 'Sin permiso',
    });
    await tenant.mail();
    expect((await apply(beto, activity)).outcome).toBe('409 activity_cancelled');
    expect(await dataOf(captain.get('admin/overview'))).toMatchObject({ applications: 0 });

    expect(await dataOf(captain.patch(path, { status: 1 }))).toMatchObject({ cancelled_at: null });
    expect(await kindsOf(tenant, ana)).toEqual(['reinstated', 'cancelled', 'received']);
  });

  test('an activity with hours can be neither cancelled nor postponed', async () => {
    const { tenant, captain, activity, ana, path } = await scene({});
    await tenant.seat(ana, activity);
    await tenant.hours(ana, activity);

    expect((await captain.post(`${path}/cancel`, { message: 'No' })).outcome).toBe(
      '409 activity_has_hours',
    );
    expect((await captain.post(`${path}/postpone`, on(9))).outcome).toBe('409 activity_has_hours');
  });
});

describe('the clock', () => {
  test('moves an activity to in progress and finished, and then asks for the survey once', async () => {
    const { tenant, captain, activity, ana, path, tick, status } = await scene();
    await tenant.seat(ana, activity);

    await tick(5, '08:59');
    expect(await status()).toBe(1);
    await tick(5, '09:00');
    expect(await status()).toBe(2);

    expect(await tick(5, '13:00')).toMatchObject([
      { text: expect.stringContaining(`/detail/${activity.id}?comment_activity=1`) },
    ]);
    expect(await status()).toBe(3);

    await captain.patch(path, { status: 2 });
    await captain.patch(path, { status: 3 });
    expect(await kindsOf(tenant, ana)).toEqual(['surveyDue', 'selected', 'received']);
  });

  test.each([
    ['is continuous', { ...on(5), continuous_activity: true }, undefined, 1],
    ['a manager started by hand', on(5), 2, 2],
    ['is a draft', { ...on(5), status: 0 }, undefined, 0],
    ['was published when it was already over', on(-3), undefined, 1],
  ])('leaves alone one that %s', async (_, plan, setTo, expected) => {
    const { captain, path, tick, status } = await scene(plan);
    if (setTo) await captain.patch(path, { status: setTo });

    await tick(6, '10:00');

    expect(await status()).toBe(expected);
  });

  test('opens again one that it had finished, when its dates are moved ahead', async () => {
    const { captain, path, tick } = await scene();
    await tick(6, '10:00');

    expect(await dataOf(captain.patch(path, on(9)))).toMatchObject({ status: 1 });
  });

  // The tests' today is a Wednesday.
  test('marks an application after 48 business hours, and the weekend does not count', async () => {
    const { captain, activity, ana } = await scene(on(12));
    const dueAt = async () => (await dataOf(captain.get('admin/applications')))[0].answer_due_at;

    app.clock.advance(DAY);
    await apply(ana, activity);

    app.clock.advance(4 * DAY - HOUR);
    expect(await dueAt()).toBeNull();

    app.clock.advance(HOUR);
    expect(await dueAt()).toBe(new Date(`${day(6)}T12:00:00-06:00`).toISOString());
    expect(await dataOf(captain.get('admin/overview'))).toMatchObject({ urgent: 1 });
  });

  test('sends each reviewer one digest a business day, of what waits for them', async () => {
    const { tenant, captain, activity, ana, tick } = await scene(on(12));
    await tenant.member('captain');
    await apply(ana, activity);
    await tenant.mail();

    expect(await tick(1, '07:59')).toEqual([]);
    expect(await tick(1, '08:00')).toMatchObject([
      {
        to: { address: captain.email },
        text: expect.stringContaining('Hay 1 postulación por decidir.'),
      },
    ]);
    expect(await tick(1, '15:00')).toEqual([]);
    expect(await tick(3, '09:00')).toEqual([]);
    expect(await tick(5, '09:00')).toMatchObject([
      { text: expect.stringContaining('A 1 se le acaba el plazo') },
    ]);
    expect(await kindsOf(tenant, captain)).toEqual(['digest']);
  });
});
