import { ActivityStatus } from '@contract/rules/activities';
import { ApplicationStatus } from '@contract/rules/applications';
import { setArticulator } from '@server/modules/people';

import { dataOf, day, tally, useApp } from '../../support/server';
import {
  apply,
  decide,
  inboxOf,
  kindsOf,
  members,
  seenBy,
  withdraw,
} from '../../support/server/participation';

const app = useApp();

const { applied, selected, notSelected, withdrawn } = ApplicationStatus;

const at = (days, hour) => `${day(days)}T${hour}:00:00-06:00`;
const on = (days) => ({ starts_at: at(days, 10), ends_at: at(days, 12) });

/** An activity with a shift on each of the next days, one for each quota. */
async function schedule(quotas, plan = {}, settings = {}) {
  const tenant = await app.tenant(settings);
  const admin = await tenant.member('admin');
  const activity = await tenant.activity({ acceptance: 'automatic', ...plan });

  const add = (fields) => admin.post(`admin/activities/${activity.id}/slots`, fields);
  const ids = [];

  for (const [index, quota] of quotas.entries())
    ids.push((await dataOf(add({ ...on(index + 1), quota })))[0].id);

  const slots = (member = admin) => dataOf(member.get(`activity/${activity.id}/slots`));

  return {
    tenant,
    admin,
    activity,
    ids,
    add,
    slots,
    join: (member, slot_ids?) => apply(member, activity, { slot_ids }),
    change: (member, action, fields) =>
      member.post(`activity/slots/${action}`, {
        user_id: member.id,
        activity_id: activity.id,
        ...fields,
      }),
    statesOf: async (member) => (await slots(member)).map(({ booking }) => booking?.state ?? null),
    taken: async () => (await slots()).map(({ occupied_quota }) => occupied_quota),
  };
}

describe('making shifts', () => {
  test('an activity’s dates and quota follow its live shifts, and cannot be set over them', async () => {
    const { admin, activity, ids, slots } = await schedule([2, 3, 4]);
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
    const { add } = await schedule([], {}, { time_zone: 'Europe/Madrid' });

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
    const { add, slots } = await schedule([]);
    const rule = (weekdays, days) => add({ ...on(1), weekly: { weekdays, until: day(days) } });

    expect((await rule([1], 400)).body.errors).toHaveProperty(['weekly.until']);
    expect((await rule([1], 2)).body.errors).toHaveProperty(['weekly.until']);
    expect((await rule([1, 2, 3, 4, 5], 360)).outcome).toBe('409 too_many_slots');
    expect(await slots()).toEqual([]);
  });

  test('people who joined before there were shifts keep their date as one', async () => {
    const { tenant, add, join, statesOf } = await schedule([]);
    const volunteer = await tenant.member();

    await join(volunteer);
    await add(on(20));

    expect(await statesOf(volunteer)).toEqual(['seated', null]);
  });

  test('a shift is removed only while nobody is booked, and the last leaves a plain activity', async () => {
    const { tenant, admin, activity, ids, join } = await schedule([2, 3]);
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
    const { tenant, admin, activity, ids, join } = await schedule([2, 3], { locations });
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
    const { admin, activity, slots } = await schedule([1, 1]);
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
    const { tenant, admin, ids, slots } = await schedule([1], {}, { flags: ['without_login'] });
    const captain = await tenant.member('captain');
    const edit = (member) => member.patch(`admin/slots/${ids[0]}`, { lead_ids: [captain.id] });

    await edit(admin);

    expect((await edit(captain)).outcome).toBe('403 not_managed');
    expect((await slots())[0].leads).toMatchObject([{ id: captain.id }]);
    expect((await slots(tenant.visitor()))[0].leads).toEqual([]);
  });
});

describe('booking', () => {
  test('only those who joined the whole series get later shifts, and a skipped date stays skipped', async () => {
    const { tenant, ids, add, join, change, statesOf } = await schedule([5, 5]);
    const [regular, late, casual] = await members(tenant, 3);

    await join(regular);
    await join(late, [ids[0]]);
    await join(casual, [ids[1]]);
    await change(late, 'series', { whole_series: true });
    await change(regular, 'skip', { slot_id: ids[0] });
    await add({ ...on(3), quota: 1 });

    expect(await statesOf(regular)).toEqual([null, 'seated', 'seated']);
    expect(await statesOf(late)).toEqual(['seated', 'seated', 'waiting']);
    expect(await statesOf(casual)).toEqual([null, 'seated', null]);
    expect(await kindsOf(tenant, regular)).toEqual(['slotsAdded', 'slotGivenUp', 'selected']);
    expect(await kindsOf(tenant, casual)).toEqual(['selected']);
  });

  test('each shift has its own line, and a freed seat goes to its first', async () => {
    const { tenant, activity, ids, join, change, statesOf } = await schedule([1, 5]);
    const [first, second, third] = await members(tenant, 3);

    await join(first);
    expect(await dataOf(join(second))).toMatchObject({
      status_postulation: selected,
      waitlisted: false,
    });
    expect(await dataOf(join(third, [ids[0]]))).toMatchObject({ waitlist_position: 2 });

    await change(first, 'skip', { slot_id: ids[0] });
    expect(await statesOf(second)).toEqual(['seated', 'seated']);
    expect(await kindsOf(tenant, second)).toEqual(['slotPromoted', 'selected']);

    await withdraw(second, activity);
    expect(await seenBy(third, activity)).toMatchObject({ activity_user_status: selected });
  });

  test('giving up the only seat leaves one waiting, and the last booking withdraws', async () => {
    const { tenant, ids, join, change } = await schedule([1, 1]);
    const [other, volunteer] = await members(tenant, 2);
    const skip = (slot_id) => dataOf(change(volunteer, 'skip', { slot_id }));

    await join(other, [ids[0]]);
    await join(volunteer);

    expect(await skip(ids[1])).toMatchObject({ activity_user_status: applied, waitlisted: true });
    expect(await skip(ids[0])).toMatchObject({ activity_user_status: withdrawn });
  });

  test('a swap to a full shift keeps the old seat, and one that fits passes it on', async () => {
    const { tenant, ids, join, change, statesOf } = await schedule([1, 1, 1]);
    const [volunteer, other, waiter] = await members(tenant, 3);
    const swap = (to_slot_id) => change(volunteer, 'swap', { slot_id: ids[0], to_slot_id });

    await join(volunteer, [ids[0]]);
    await join(other, [ids[1]]);
    await join(waiter, [ids[0]]);

    expect((await swap(ids[1])).outcome).toBe('409 swap_full');
    expect((await swap(ids[0])).outcome).toBe('409 slot_already_booked');
    expect(await statesOf(volunteer)).toEqual(['seated', null, null]);

    await swap(ids[2]);
    expect(await statesOf(volunteer)).toEqual([null, null, 'seated']);
    expect(await statesOf(waiter)).toEqual(['seated', null, null]);
  });

  test('a manager sees the shifts asked for, and selecting seats those that have room', async () => {
    const { tenant, admin, activity, ids, join, change, statesOf } = await schedule([1, 2, 2], {
      acceptance: 'review',
    });
    const [one, two, three] = await members(tenant, 3);
    const idOf = async (reply) => (await dataOf(reply)).id;

    const first = await idOf(join(one, [ids[0]]));
    const second = await idOf(join(two));
    const third = await idOf(join(three, [ids[0]]));
    await change(two, 'skip', { slot_id: ids[2] });

    const rows = await dataOf(admin.get(`admin/activities/${activity.id}/applications`));
    expect(rows.find(({ id }) => id === second).slots).toMatchObject([
      { id: ids[0], state: 'requested' },
      { id: ids[1], state: 'requested' },
    ]);

    await decide(admin, [second], notSelected);
    await decide(admin, [first, second], selected);
    expect(await statesOf(two)).toEqual(['waiting', 'seated', null]);
    expect((await decide(admin, [third], selected)).outcome).toBe('409 not_enough_seats_in_slot');

    // Someone who was selected needs no second review.
    await change(one, 'book', { slot_ids: [ids[2]] });
    expect(await statesOf(one)).toEqual(['seated', null, 'seated']);
  });

  test('articulators and managers add people to the shifts that they name', async () => {
    const flags = ['add_volunteers'];
    const { tenant, admin, activity, ids, taken } = await schedule([1, 3], {}, { flags });
    const articulator = await tenant.member('user-articulator');
    const people = (await members(tenant, 2)).map(({ id }) => id);
    await tenant.transact((tx) => setArticulator(tx, people, articulator.id));

    const bring = (slot_ids) =>
      articulator.post('activity/postulate-dependent', {
        user_id: articulator.id,
        activity_id: activity.id,
        dependent_users: people,
        slot_ids,
      });
    const give = (some) =>
      admin.post(`admin/activities/${activity.id}/people`, { people: some, slot_ids: [ids[0]] });

    expect((await bring(ids)).outcome).toBe('409 party_too_large');
    await bring([ids[1]]);
    expect((await give(people)).outcome).toBe('409 not_enough_seats_in_slot');
    expect(await dataOf(give([people[0]]))).toEqual({ changed: 1 });
    expect(await taken()).toEqual([1, 2]);
  });

  test('a shift that is over cannot be booked or left, and its seat outlasts a withdrawal', async () => {
    const { tenant, activity, ids, join, change, taken } = await schedule([5, 5]);
    const [regular, late] = await members(tenant, 2);

    await join(regular);
    app.clock.set(at(1, 13));

    expect((await join(late, [ids[0]])).outcome).toBe('409 slot_over');
    expect((await change(regular, 'skip', { slot_id: ids[0] })).outcome).toBe('409 slot_over');
    expect((await dataOf(join(late))).activity.slot_summary).toMatchObject({
      upcoming: 1,
      seats_left: 3,
      booked: 1,
    });

    await withdraw(regular, activity);
    expect(await taken()).toEqual([1, 1]);
  });

  test('an overlap is with a booked shift, not with the span of its series', async () => {
    const { tenant, activity, ids, join } = await schedule([0, 0, 0]);
    const volunteer = await tenant.member();
    const other = await tenant.activity({ activity_from: at(2, 11), activity_to: at(2, 15) });
    const overlapsOf = ({ id }) => dataOf(volunteer.get(`activity/${id}/overlaps`));

    await apply(volunteer, other);
    expect(await overlapsOf(activity)).toMatchObject([{ id: other.id, slot_ids: [ids[1]] }]);

    expect((await dataOf(join(volunteer, [ids[0], ids[2]]))).overlaps).toEqual([]);
    expect(await overlapsOf(other)).toEqual([]);
  });
});

describe('withdrawing from a series', () => {
  async function leftAfterTwoShifts(plan = {}) {
    const { tenant, admin, activity, ids, join } = await schedule([5, 5, 5], plan);
    const [leaver, early] = await members(tenant, 2);
    const { id } = await dataOf(join(leaver));

    await join(early);
    await withdraw(early, activity);
    app.clock.set(at(2, 13));
    await dataOf(withdraw(leaver, activity));
    app.clock.set(at(3, 13));

    return {
      leaver,
      early,
      mark: (shift, attendance) =>
        admin.post('admin/attendance', { ids: [id], slot_id: ids[shift], attendance }),
      log: (member, days) =>
        member.post('activityHours', {
          user_id: member.id,
          activity_id: activity.id,
          hours: 2,
          activity_day: day(days),
          commentary: 'Planté árboles',
        }),
    };
  }

  test('leaves hours open for the days of the shifts that one had and did not miss', async () => {
    const { leaver, early, mark, log } = await leftAfterTwoShifts();

    expect((await log(leaver, 1)).outcome).toBe('200');
    expect((await log(early, 1)).outcome).toBe('403 not_accepted');

    await dataOf(mark(1, 'no-show'));
    for (const days of [2, 3])
      expect((await log(leaver, days)).body.errors).toHaveProperty('activity_day');
  });

  test('leaves the attendance of past shifts to be taken, and credited', async () => {
    const { mark } = await leftAfterTwoShifts({ automate_hours_calculation: true });

    for (const shift of [0, 1]) await dataOf(mark(shift, 'no-show'));

    expect(await dataOf(mark(0, 'attended'))).toMatchObject({ credited: 1 });
    expect((await mark(2, 'attended')).outcome).toBe('409 not_in_shift');
  });
});

describe('changing one shift', () => {
  test('postponing tells only those booked, who keep their seats', async () => {
    const { tenant, admin, ids, join, statesOf } = await schedule([5, 5]);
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
    const { tenant, admin, activity, ids, join, statesOf } = await schedule([5, 5]);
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
    const { tenant, admin, ids, join, taken } = await schedule([2]);
    const setQuota = (quota) => admin.patch(`admin/slots/${ids[0]}`, { quota });

    for (const member of await members(tenant, 4)) await join(member);

    expect((await setQuota(1)).body.errors).toHaveProperty('quota');
    await setQuota(3);
    expect(await taken()).toEqual([3]);
  });
});

describe('races', () => {
  test('30 people applying at once for shifts of 3 and 5 seats take exactly those', async () => {
    const { tenant, ids, join, slots } = await schedule([3, 5]);
    const picks = [[ids[0]], [ids[1]], undefined];
    const crowd = await members(tenant, 30);

    const replies = await Promise.all(crowd.map((member, index) => join(member, picks[index % 3])));

    expect(tally(replies)).toEqual({ 200: 30 });
    expect(await slots()).toMatchObject([
      { occupied_quota: 3, waiting: 17 },
      { occupied_quota: 5, waiting: 15 },
    ]);
  });

  test('20 people swapping at once into 2 seats: 2 move, and 18 keep theirs', async () => {
    const { tenant, ids, join, change, taken } = await schedule([0, 2]);
    const crowd = await members(tenant, 20);
    for (const member of crowd) await join(member, [ids[0]]);

    const replies = await Promise.all(
      crowd.map((member) => change(member, 'swap', { slot_id: ids[0], to_slot_id: ids[1] })),
    );

    expect(tally(replies)).toEqual({ 200: 2, '409 swap_full': 18 });
    expect(await taken()).toEqual([18, 2]);
  });
});

describe('a minimum age', () => {
  test('counts on the day of the shift, for whoever books or is added', async () => {
    const { tenant, admin, activity, ids, join, change } = await schedule([0, 0], {
      minimum_age: 18,
    });
    const teen = await tenant.member('user', { birthday: `2008${day(2).slice(4)}` });
    const add = admin.post(`admin/activities/${activity.id}/people`, { people: [teen.id] });

    expect((await add).outcome).toBe('409 too_young');
    expect((await join(teen)).outcome).toBe('409 too_young');
    expect((await join(teen, [ids[1]])).status).toBe(200);
    expect((await change(teen, 'book', { slot_ids: [ids[0]] })).outcome).toBe('409 too_young');
  });

  test('asks for a birthday that is unknown, in an activity without shifts too', async () => {
    const { tenant, join } = await schedule([], { minimum_age: 16 });

    const reply = await join(await tenant.member('user', { birthday: null }));

    expect(reply.outcome).toBe('409 birthday_needed');
    expect(reply.body.message).toContain('16 años');
  });
});
