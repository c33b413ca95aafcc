import { LOCALES } from '@contract/locales';
import { TOPICS } from '@contract/rules/notifications';
import { notify } from '@server/modules/notifications/notify';

import { dataOf, day, useApp } from '../../support/server';
import { apply, decide, inboxOf, kindsOf } from '../../support/server/participation';
import { on, sceneIn } from './scene';

const app = useApp();

const KINDS_WITHOUT_ACTIVITY = Object.keys(TOPICS).filter((kind) =>
  /^(digest|plan|organization|request)|Commented$/.test(kind),
);

const NOTIFICATION_KINDS = Object.keys(TOPICS);

describe('notifications', () => {
  test('an applicant hears of the receipt and of the decision, in the app and by mail', async () => {
    const { tenant, captain, activity, ana, beto } = await sceneIn(app);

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
    const { tenant, captain, activity, ana } = await sceneIn(app, {});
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
    const { tenant, activity, ana, beto } = await sceneIn(app);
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
    const { tenant, activity } = await sceneIn(
      app,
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
    const { tenant, captain, activity, ana, path } = await sceneIn(app);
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
    const { tenant, captain, activity, ana, path } = await sceneIn(app);
    await apply(ana, activity);

    await dataOf(captain.patch(path, { title: 'Otro', activity_from: `${day(5)}T15:00:00Z` }));

    expect(await kindsOf(tenant, ana)).toEqual(['received']);
  });
});
