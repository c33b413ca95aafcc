import { ApplicationStatus } from '@contract/rules/applications';
import { setArticulator } from '@server/modules/people';

import { dataOf, day, tally, useApp } from '../../support/server';
import {
  apply,
  decide,
  kindsOf,
  members,
  seenBy,
  withdraw,
} from '../../support/server/participation';
import { at, on, schedule } from './scene';

const app = useApp();

const { applied, selected, notSelected, withdrawn } = ApplicationStatus;

describe('booking', () => {
  test('only those who joined the whole series get later shifts, and a skipped date stays skipped', async () => {
    const { tenant, ids, add, join, change, statesOf } = await schedule(app, [5, 5]);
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
    const { tenant, activity, ids, join, change, statesOf } = await schedule(app, [1, 5]);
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
    const { tenant, ids, join, change } = await schedule(app, [1, 1]);
    const [other, volunteer] = await members(tenant, 2);
    const skip = (slot_id) => dataOf(change(volunteer, 'skip', { slot_id }));

    await join(other, [ids[0]]);
    await join(volunteer);

    expect(await skip(ids[1])).toMatchObject({ activity_user_status: applied, waitlisted: true });
    expect(await skip(ids[0])).toMatchObject({ activity_user_status: withdrawn });
  });

  test('a swap to a full shift keeps the old seat, and one that fits passes it on', async () => {
    const { tenant, ids, join, change, statesOf } = await schedule(app, [1, 1, 1]);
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
    const { tenant, admin, activity, ids, join, change, statesOf } = await schedule(
      app,
      [1, 2, 2],
      {
        acceptance: 'review',
      },
    );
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
    const { tenant, admin, activity, ids, taken } = await schedule(app, [1, 3], {}, { flags });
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
    const { tenant, activity, ids, join, change, taken } = await schedule(app, [5, 5]);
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
    const { tenant, activity, ids, join } = await schedule(app, [0, 0, 0]);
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
    const { tenant, admin, activity, ids, join } = await schedule(app, [5, 5, 5], plan);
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

describe('races', () => {
  test('30 people applying at once for shifts of 3 and 5 seats take exactly those', async () => {
    const { tenant, ids, join, slots } = await schedule(app, [3, 5]);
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
    const { tenant, ids, join, change, taken } = await schedule(app, [0, 2]);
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
    const { tenant, admin, activity, ids, join, change } = await schedule(app, [0, 0], {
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
    const { tenant, join } = await schedule(app, [], { minimum_age: 16 });

    const reply = await join(await tenant.member('user', { birthday: null }));

    expect(reply.outcome).toBe('409 birthday_needed');
    expect(reply.body.message).toContain('16 años');
  });
});
