import { ActivityStatus } from '@contract/rules/activities';
import { ApplicationStatus } from '@contract/rules/applications';

import { dataOf, day, useApp } from '../../support/server';
import { inboxOf, kindsOf, members, seenBy, withdraw } from '../../support/server/participation';
import { at, on, schedule } from './scene';

const app = useApp();

const { withdrawn } = ApplicationStatus;

describe('making shifts', () => {
  test('an activity’s dates and quota follow its live shifts, and cannot be set over them', async () => {
    const { admin, activity, ids, slots } = await schedule(app, [2, 3, 4]);
    const path = `admin/activities/${activity.id}`;

    await admin.post(`admin/slots/${ids[2]}/cancel`, { message: 'Lluvia' });
    const before = await slots();

    expect((await admin.patch(path, { title: 'Otro nombre' })).body.data).toMatchObject({
      quota: 5,
      activity_from: new Date(at(1, 10)).toISOString(),
      activity_to: new Date(at(2, 12)).toISOString(),
      slot_summary: { total: 2, seats_left: 5 },
    });

    const refused = await admin.patch(path, { quota: 9, activity_to: at(9, 10) });
    expect(Object.keys(refused.body.errors)).toEqual(['activity_to', 'quota']);
    expect(await slots()).toEqual(before);
  });

  test('a weekly rule keeps its time on the tenant’s clock across daylight saving', async () => {
    const { add } = await schedule(app, [], {}, { time_zone: 'Europe/Madrid' });

    const made = await dataOf(
      add({
        starts_at: '2026-03-23T10:00:00+01:00',
        ends_at: '2026-03-23T12:00:00+01:00',
        weekly: { weekdays: [2, 7], until: '2026-03-31' },
      }),
    );

    expect(made.map(({ starts_at, ends_at }) => `${starts_at} ${ends_at.slice(11, 16)}`)).toEqual([
      '2026-03-24T09:00:00.000Z 11:00',
      '2026-03-29T08:00:00.000Z 10:00',
      '2026-03-31T08:00:00.000Z 10:00',
    ]);
  });

  test('a rule that is too long, too full or empty makes nothing', async () => {
    const { add, slots } = await schedule(app, []);
    const rule = (weekdays, days) => add({ ...on(1), weekly: { weekdays, until: day(days) } });

    expect((await rule([1], 400)).body.errors).toHaveProperty(['weekly.until']);
    expect((await rule([1], 2)).body.errors).toHaveProperty(['weekly.until']);
    expect((await rule([1, 2, 3, 4, 5], 360)).outcome).toBe('409 too_many_slots');
    expect(await slots()).toEqual([]);
  });

  test('people who joined before there were shifts keep their date as one', async () => {
    const { tenant, add, join, statesOf } = await schedule(app, []);
    const volunteer = await tenant.member();

    await join(volunteer);
    await add(on(20));

    expect(await statesOf(volunteer)).toEqual(['seated', null]);
  });

  test('a shift is removed only while nobody is booked, and the last leaves a plain activity', async () => {
    const { tenant, admin, activity, ids, join } = await schedule(app, [2, 3]);
    const volunteer = await tenant.member();

    await join(volunteer, [ids[0]]);
    expect((await admin.delete(`admin/slots/${ids[0]}`)).outcome).toBe('409 slot_has_people');

    await withdraw(volunteer, activity);
    for (const id of ids) expect((await admin.delete(`admin/slots/${id}`)).status).toBe(200);

    expect(await seenBy(volunteer, activity)).toMatchObject({ slot_summary: null, quota: 3 });
    expect((await join(volunteer)).status).toBe(200);
  });

  test('a copy has the live shifts at its own places, without people or leads', async () => {
    const locations = [{ address: 'Norte' }, { address: 'Sur' }];
    const { tenant, admin, activity, ids, join } = await schedule(app, [2, 3], { locations });
    const volunteer = await tenant.member();

    await join(volunteer);
    await admin.post(`admin/slots/${ids[0]}/cancel`, { message: 'Lluvia' });
    await admin.patch(`admin/slots/${ids[1]}`, {
      location_id: activity.locations[1].id,
      lead_ids: [volunteer.id],
    });

    const copy = await dataOf(admin.post(`admin/activities/${activity.id}/duplicate`));

    expect(copy.status).toBe(ActivityStatus.draft);
    expect(await dataOf(admin.get(`activity/${copy.id}/slots`))).toMatchObject([
      { quota: 3, occupied_quota: 0, leads: [], location: { id: copy.locations[1].id } },
    ]);
  });

  test('postponing the activity moves every shift alike, unless it is half run', async () => {
    const { admin, activity, slots } = await schedule(app, [1, 1]);
    const postpone = (days) =>
      admin.post(`admin/activities/${activity.id}/postpone`, {
        activity_from: at(days, 11),
        deadline: day(days),
      });

    await postpone(2);
    expect((await slots()).map(({ ends_at }) => ends_at)).toEqual(
      [at(2, 13), at(3, 13)].map((end) => new Date(end).toISOString()),
    );

    app.clock.set(at(2, 20));
    expect((await postpone(9)).outcome).toBe('409 series_under_way');
  });

  test('a captain reaches the shifts of their own activities only, and visitors see no leads', async () => {
    const { tenant, admin, ids, slots } = await schedule(
      app,
      [1],
      {},
      { flags: ['without_login'] },
    );
    const captain = await tenant.member('captain');
    const edit = (member) => member.patch(`admin/slots/${ids[0]}`, { lead_ids: [captain.id] });

    await edit(admin);

    expect((await edit(captain)).outcome).toBe('403 not_managed');
    expect((await slots())[0].leads).toMatchObject([{ id: captain.id }]);
    expect((await slots(tenant.visitor()))[0].leads).toEqual([]);
  });
});

describe('a shift’s leads', () => {
  test('are told once of being named, unless they named themselves', async () => {
    const { tenant, admin, ids } = await schedule(app, [5]);
    const [first, second] = await members(tenant, 2);
    const name = (...leads) =>
      dataOf(admin.patch(`admin/slots/${ids[0]}`, { lead_ids: leads.map(({ id }) => id) }));

    await name(first);
    await name(first, second, admin);

    expect((await inboxOf(tenant, first)).data).toMatchObject([
      { kind: 'leadNamed', url: '/passes' },
    ]);
    expect(await kindsOf(tenant, second)).toEqual(['leadNamed']);
    expect(await kindsOf(tenant, admin)).toEqual([]);
  });

  test('hear of a draft when it is published, once for all their shifts', async () => {
    const { tenant, admin, activity, add } = await schedule(app, [], {
      status: ActivityStatus.draft,
    });
    const [lead] = await members(tenant, 1);

    await add({ ...on(2), lead_ids: [lead.id] });
    await add({ ...on(1), lead_ids: [lead.id] });
    expect(await kindsOf(tenant, lead)).toEqual([]);

    await admin.patch(`admin/activities/${activity.id}`, { status: ActivityStatus.open });
    expect(await kindsOf(tenant, lead)).toEqual(['leadNamed']);
  });
});

describe('changing one shift', () => {
  test('postponing tells only those booked, who keep their seats', async () => {
    const { tenant, admin, ids, join, statesOf } = await schedule(app, [5, 5]);
    const [booked, other] = await members(tenant, 2);

    await join(booked, [ids[0]]);
    await join(other, [ids[1]]);
    await admin.post(`admin/slots/${ids[0]}/postpone`, { ...on(5), message: 'Sin agua' });
    await tenant.mail();

    expect((await inboxOf(tenant, booked)).data[0]).toMatchObject({
      kind: 'slotPostponed',
      quote: 'Sin agua',
      text: expect.stringContaining('23 de marzo'),
    });
    expect(await statesOf(booked)).toEqual([null, 'seated']);
    expect(await kindsOf(tenant, other)).toEqual(['selected']);
  });

  test('cancelling frees it, withdraws whoever had no other, and spares the last', async () => {
    const { tenant, admin, activity, ids, join, statesOf } = await schedule(app, [5, 5]);
    const [casual, regular] = await members(tenant, 2);
    const cancel = (id) => admin.post(`admin/slots/${id}/cancel`, { message: 'Lluvia' });

    await join(casual, [ids[0]]);
    await join(regular);
    await cancel(ids[0]);
    await tenant.mail();

    expect((await seenBy(casual, activity)).activity_user_status).toBe(withdrawn);
    expect(await kindsOf(tenant, casual)).toEqual(['slotCancelled', 'selected']);
    expect(await statesOf(regular)).toEqual([null, 'seated']);
    expect((await join(casual, [ids[0]])).outcome).toBe('409 slot_cancelled');
    expect((await cancel(ids[1])).outcome).toBe('409 last_slot');
  });

  test('a larger quota seats the line, and one below the seats taken is refused', async () => {
    const { tenant, admin, ids, join, taken } = await schedule(app, [2]);
    const setQuota = (quota) => admin.patch(`admin/slots/${ids[0]}`, { quota });

    for (const member of await members(tenant, 4)) await join(member);

    expect((await setQuota(1)).body.errors).toHaveProperty('quota');
    await setQuota(3);
    expect(await taken()).toEqual([3]);
  });
});
