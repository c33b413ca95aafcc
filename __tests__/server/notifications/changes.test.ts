import { dataOf, DAY, day, faultyFields, HOUR, useApp } from '../../support/server';
import { apply, inboxOf, kindsOf, seenBy } from '../../support/server/participation';
import { on, sceneIn } from './scene';

const app = useApp();

describe('changes of plan', () => {
  test('postponing keeps seats and asks people to confirm again', async () => {
    const { tenant, captain, activity, ana, path } = await sceneIn(app);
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
    const { tenant, captain, activity, ana, beto, path } = await sceneIn(app);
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
    const { tenant, captain, activity, ana, path } = await sceneIn(app, {});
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
    const { tenant, captain, activity, ana, path, tick, status } = await sceneIn(app);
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
    const { captain, path, tick, status } = await sceneIn(app, plan);
    if (setTo) await captain.patch(path, { status: setTo });

    await tick(6, '10:00');

    expect(await status()).toBe(expected);
  });

  test('opens again one that it had finished, when its dates are moved ahead', async () => {
    const { captain, path, tick } = await sceneIn(app);
    await tick(6, '10:00');

    expect(await dataOf(captain.patch(path, on(9)))).toMatchObject({ status: 1 });
  });

  // The tests' today is a Wednesday.
  test('marks an application after 48 business hours, and the weekend does not count', async () => {
    const { captain, activity, ana } = await sceneIn(app, on(12));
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
    const { tenant, captain, activity, ana, tick } = await sceneIn(app, on(12));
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
