import { dataOf, day, useApp } from '../../support/server';
import { eventsIn } from '../../support/server/calendars';
import { apply, kindsOf, seenBy, withdraw } from '../../support/server/participation';
import { heldOn } from '../scenes';
import { scene, sceneWithShifts } from './scene';

const app = useApp();

const recipients = (mail) => mail.map(({ to }) => to.address);
const seatToken = ({ text }) => /give-up-seat\/(\S+)/.exec(text)[1];

describe('reminders', () => {
  test('one goes the day before, once, and not to someone who withdrew or only waits', async () => {
    const { tenant, activity, ana, beto, tick } = await scene(app, { quota: 1 });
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
    const { admin, activity, slots, ana, tick } = await sceneWithShifts(app, [6, 7]);
    const [cancelled, postponed] = slots.slice(-2);
    const { activity_from: starts_at, activity_to: ends_at } = heldOn(9);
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
    const { tenant, admin, activity, ana, path, tick } = await scene(app);
    await apply(ana, activity);
    app.clock.set(`${day(4)}T09:00:00-06:00`);
    await app.jobs.runRoutines([tenant.id]);
    await dataOf(admin.post(`${path}/cancel`, { message: 'Llueve.' }));

    expect(await tick(4, '10:00')).toEqual([]);
  });

  test('someone who muted them is reminded in the app only', async () => {
    const { tenant, activity, ana, tick } = await scene(app);
    await apply(ana, activity);
    await ana.post('notifications/mail', { muted: ['reminders'] });

    expect(await tick(4, '09:00')).toEqual([]);
    expect(await kindsOf(tenant, ana)).toContain('reminder');
  });

  test('a guardian gets one for the party, whose link frees every seat once, with no sign-in', async () => {
    const { tenant, activity, ana, beto, tick } = await scene(app, { quota: 2 });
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
    const { tenant, activity, slots, ana, tick, fetch, feedOf } = await sceneWithShifts(
      app,
      [6, 7],
    );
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
    const { tenant, activity, ana, beto, tick } = await scene(app);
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
