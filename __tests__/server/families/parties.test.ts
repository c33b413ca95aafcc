import { dataOf, day, faultyFields, useApp } from '../../support/server';
import {
  apply,
  decide,
  inboxOf,
  kindsOf,
  members,
  withdraw,
} from '../../support/server/participation';
import { heldOn } from '../scenes';
import { LUNA, scene } from './scene';

const app = useApp();

describe('booking a party', () => {
  test('a guardian consents for a child, and a relative is told and asked for their own consent', async () => {
    const { tenant, admin, activity, ana, beto, luna, path, applyWith, rowOf } = await scene(app, {
      terms_and_conditions: 'Usar botas.',
    });

    expect(faultyFields(await applyWith([luna], { guardian_consent: false }))).toEqual([
      'guardian_consent',
    ]);
    expect((await dataOf(applyWith([luna, beto]))).activity.occupied_quota).toBe(3);

    await admin.patch(path, { terms_and_conditions: 'Otros términos.' });

    expect((await rowOf(ana)).companions).toEqual([expect.stringMatching(/^Beto/), 'Luna Xochipa']);
    expect(await rowOf(luna)).toMatchObject({
      booked_by: 'Ana Ríos',
      child_age: 8,
      pending_confirmation: null,
      guardian_consent: {
        given_at: app.clock.now().toISOString(),
        terms: expect.stringMatching(/^Como madre, padre o tutor.*\n\nUsar botas\.$/),
      },
    });
    expect(await rowOf(beto)).toMatchObject({
      pending_confirmation: 'consent',
      guardian_consent: null,
      child_age: null,
    });
    expect((await inboxOf(tenant, beto)).data).toMatchObject([
      { title: expect.stringMatching(/^Ana Ríos te sumó/) },
    ]);

    await dataOf(
      beto.post('activity/confirm', {
        user_id: beto.id,
        activity_id: activity.id,
        policy_accept: true,
      }),
    );

    expect((await rowOf(beto)).pending_confirmation).toBeNull();
  });

  test('nobody books a stranger, or a relative who is already in', async () => {
    const { tenant, activity, ana, beto, luna, applyWith, standings } = await scene(app);
    await apply(beto, activity);

    expect((await applyWith([await tenant.person()])).status).toBe(404);
    expect((await applyWith([luna, beto])).outcome).toBe('409 person_already_applied');
    expect(await standings(ana, luna)).toEqual([undefined, undefined]);
  });

  test('a minimum age counts on the day, and the picker knows who falls short', async () => {
    const { activity, ana, luna, applyWith } = await scene(app, { minimum_age: 12 });
    const birthday = day(5).replace('2026', '2014');
    const sol = await dataOf(ana.post('family/children', { ...LUNA, name: 'Sol', birthday }));

    const family = await dataOf(ana.get('family', { activity_id: activity.id }));

    expect(family.map(({ obstacle }) => obstacle)).toEqual(['birthday_needed', 'too_young', null]);
    expect((await applyWith([luna, sol])).outcome).toBe('409 too_young');
    expect((await applyWith([sol])).outcome).toBe('200');
  });

  test('a party that does not fit waits together, and is seated together', async () => {
    const { tenant, activity, ana, beto, luna, applyWith, standings } = await scene(app, {
      quota: 3,
    });
    const [first, second] = await members(tenant, 2);
    await apply(first, activity);
    await apply(second, activity);

    await dataOf(applyWith([luna, beto]));
    await withdraw(first, activity);
    expect(await standings(ana, beto, luna)).toEqual(['line 1', 'line 1', 'line 1']);

    await withdraw(second, activity);
    expect(await standings(ana, beto, luna)).toEqual([2, 2, 2]);
  });

  test('parties that race for the last seats are never split', async () => {
    const { tenant, admin, activity, path } = await scene(app, { quota: 5 });
    const guardians = await members(tenant, 8);
    const children = await Promise.all(
      guardians.map((each) => dataOf(each.post('family/children', LUNA))),
    );

    await Promise.all(
      guardians.map((each, index) =>
        dataOf(apply(each, activity, { family_ids: [children[index].id], guardian_consent: true })),
      ),
    );

    const seated = await dataOf(admin.get(`${path}/applications`, { 'filter[status]': 2 }));
    const isSeated = ({ id }) => seated.some(({ user_id }) => user_id === id);

    expect(seated).toHaveLength(4);
    expect(children.map(isSeated)).toEqual(guardians.map(isSeated));
  });

  test('a decision on any of them holds for the party', async () => {
    const { admin, ana, beto, luna, applyWith, rowOf, standings } = await scene(app, {
      acceptance: 'review',
    });
    await dataOf(applyWith([luna, beto]));

    await dataOf(decide(admin, [(await rowOf(luna)).id], 2));
    expect(await standings(ana, beto, luna)).toEqual([2, 2, 2]);

    await dataOf(decide(admin, [(await rowOf(beto)).id], 5));
    expect(await standings(ana, beto, luna)).toEqual([2, 5, 2]);

    await dataOf(decide(admin, [(await rowOf(ana)).id], 3));
    expect(await standings(ana, beto, luna)).toEqual([3, 3, 3]);
  });

  test('a relative leaves alone, and whoever booked takes everyone along', async () => {
    const { activity, ana, beto, luna, applyWith, standings } = await scene(app);
    await dataOf(applyWith([luna, beto]));

    await withdraw(beto, activity);
    expect(await standings(ana, beto, luna)).toEqual([2, 4, 2]);

    await withdraw(ana, activity);
    await apply(ana, activity);
    expect(await standings(ana, beto, luna)).toEqual([2, 4, 4]);
  });

  test('a guardian’s yes to new dates is their children’s too', async () => {
    const { admin, activity, ana, beto, luna, path, applyWith, rowOf } = await scene(app);
    await dataOf(applyWith([luna, beto]));
    await dataOf(admin.post(`${path}/postpone`, heldOn(9)));
    expect((await rowOf(luna)).pending_confirmation).toBe('dates');

    await dataOf(ana.post('activity/confirm', { user_id: ana.id, activity_id: activity.id }));

    expect((await rowOf(luna)).pending_confirmation).toBeNull();
    expect((await rowOf(beto)).pending_confirmation).toBe('consent');
  });
});

describe('changing a party later', () => {
  test('family is added while there is room, all or none, and taken out one by one', async () => {
    const { tenant, activity, ana, beto, luna, bring, takeOut, standings } = await scene(app, {
      quota: 2,
    });
    expect((await bring([luna])).outcome).toBe('409 not_enrolled');
    await apply(ana, activity);

    expect((await bring([luna, beto])).outcome).toBe('409 no_room_for_family');
    await dataOf(bring([beto]));
    await dataOf(takeOut(beto));
    await dataOf(bring([luna]));

    expect(await standings(ana, beto, luna)).toEqual([2, 4, 2]);
    expect(await kindsOf(tenant, beto)).toEqual(['seatGivenUp', 'added']);
  });

  test('they join a waiting guardian’s place in line', async () => {
    const { tenant, activity, ana, luna, bring, standings } = await scene(app, { quota: 1 });
    const [first, last] = await members(tenant, 2);
    for (const member of [first, ana, last]) await apply(member, activity);

    await dataOf(bring([luna]));

    expect(await standings(ana, luna, last)).toEqual(['line 1', 'line 1', 'line 2']);
  });

  test('under review they await their own decision, which costs the guardian nothing', async () => {
    const { tenant, admin, activity, ana, beto, luna, bring, rowOf, standings } = await scene(app, {
      acceptance: 'review',
    });
    await tenant.seat(ana, activity);

    await dataOf(bring([luna, beto]));
    expect(await standings(ana, beto, luna)).toEqual([2, 0, 0]);

    await dataOf(decide(admin, [(await rowOf(luna)).id], 3));
    expect(await standings(ana, beto, luna)).toEqual([2, 3, 3]);
  });

  test('no correction seats a child whose guardian has withdrawn', async () => {
    const { tenant, admin, activity, ana, luna, bring, rowOf } = await scene(app, {
      acceptance: 'review',
    });
    await tenant.seat(ana, activity);
    await dataOf(bring([luna]));
    const { id } = await rowOf(luna);
    await dataOf(decide(admin, [id], 3));
    await withdraw(ana, activity);

    expect((await decide(admin, [id], 2)).outcome).toBe('409 child_needs_guardian');
  });

  test('a relative who applied alone is nobody’s to take out', async () => {
    const { activity, ana, beto, takeOut } = await scene(app);
    await apply(ana, activity);
    await apply(beto, activity);

    expect((await takeOut(beto)).outcome).toBe('409 not_in_party');
  });

  test('in an activity with shifts they get their guardian’s, and no others', async () => {
    const { tenant, admin, activity, ana, luna, path, bring, rowOf } = await scene(app);
    for (const { activity_from: starts_at, activity_to: ends_at } of [heldOn(6), heldOn(7)])
      await dataOf(admin.post(`${path}/slots`, { starts_at, ends_at, quota: 0 }));
    const slot = (await dataOf(ana.get(`activity/${activity.id}/slots`))).at(-1);
    await dataOf(apply(ana, activity, { slot_ids: [slot.id] }));

    await dataOf(bring([luna]));

    const { id } = await rowOf(luna);
    const bookings = (await tenant.rows('bookings')).filter((each) => each.application_id === id);
    expect(bookings).toMatchObject([{ slot_id: slot.id, state: 'seated' }]);
  });
});
