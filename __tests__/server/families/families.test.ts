import { strFromU8, unzipSync } from 'fflate';

import { memberIdsOf } from '@server/modules/chat/members';

import { dataOf, day, faultyFields, tally, useApp } from '../../support/server';
import {
  apply,
  decide,
  inboxOf,
  kindsOf,
  members,
  seenBy,
  withdraw,
} from '../../support/server/participation';
import { csv, HEADER, newScene as rosterScene } from '../roster/scene';

const app = useApp();

const LUNA = { name: 'Luna', surname: 'Xochipa', birthday: '2017-05-01' };

const on = (offset: number) => ({
  activity_from: `${day(offset)}T10:00:00-06:00`,
  activity_to: `${day(offset)}T13:00:00-06:00`,
  deadline: day(offset - 1),
});

async function scene(plan = {}, settings = {}) {
  const tenant = await app.tenant(settings);
  const admin = await tenant.member('admin');
  const activity = await tenant.activity({ ...on(5), acceptance: 'automatic', ...plan });

  const ana = await tenant.member('user', { name: 'Ana', surname: 'Ríos', birthday: '1985-01-01' });
  const beto = await tenant.member('user', { name: 'Beto', kind: 'family', employee_id: ana.id });
  const luna = await dataOf(ana.post('family/children', LUNA));
  const path = `admin/activities/${activity.id}`;

  const choice = (family) => ({ family_ids: family.map(({ id }) => id), guardian_consent: true });
  const rows = () => dataOf(admin.get(`${path}/applications`));
  const rowOf = async ({ id }) => (await rows()).find(({ user_id }) => user_id === id);

  return {
    ...{ tenant, admin, activity, ana, beto, luna, path, rowOf },

    applyWith: (family, fields = {}) => apply(ana, activity, { ...choice(family), ...fields }),
    bring: (family) => ana.post('family/party', { activity_id: activity.id, ...choice(family) }),
    takeOut: ({ id }) =>
      ana.post('family/party/take-out', { activity_id: activity.id, member_id: id }),

    /** Each person's status, or their place in line. */
    standings: (...people) =>
      Promise.all(
        people.map(async (person) => {
          const row = await rowOf(person);

          return row?.waitlisted ? `line ${row.waitlist_position}` : row?.status_postulation;
        }),
      ),
  };
}

describe('children', () => {
  test('only their guardian sees, edits and removes them', async () => {
    const { admin, ana, beto, luna } = await scene();
    const path = `family/children/${luna.id}`;

    expect((await admin.patch(path, { name: 'Otra' })).status).toBe(404);
    expect((await beto.delete(path)).status).toBe(404);
    expect((await ana.delete(`family/children/${beto.id}`)).status).toBe(404);
    expect(await dataOf(beto.get('family'))).toEqual([]);

    await dataOf(ana.patch(path, { name: 'Lunita' }));

    expect(await dataOf(ana.get('family'))).toMatchObject([
      { name: 'Beto', is_child: false, birthday: null },
      { ...LUNA, name: 'Lunita', is_child: true },
    ]);
  });

  test('a child is under 18 and already born, and a guardian has at most ten', async () => {
    const { ana } = await scene();
    const add = (birthday) => ana.post('family/children', { ...LUNA, birthday });

    expect(faultyFields(await add('2008-03-18'))).toEqual(['birthday']);
    expect(faultyFields(await add(day(1)))).toEqual(['birthday']);
    expect(tally(await Promise.all(Array.from({ length: 10 }, () => add('2008-03-19'))))).toEqual({
      200: 9,
      '409 too_many_children': 1,
    });
  });

  test('removing one frees their seat and erases their name, but strikes it from nobody’s text', async () => {
    const { tenant, activity, ana, luna, applyWith } = await scene({
      description: 'Guía: Luna Xochipa',
    });
    await dataOf(applyWith([luna]));

    await dataOf(ana.delete(`family/children/${luna.id}`));

    expect(
      JSON.stringify([await tenant.rows('people'), await tenant.rows('person_words')]),
    ).not.toMatch(/xochipa|2017-05/i);
    expect(await seenBy(ana, activity)).toMatchObject({
      activity_user_status: 2,
      occupied_quota: 1,
      description: 'Guía: Luna Xochipa',
    });
  });

  test('they are in no list of people, get no notice, and cannot be given an account', async () => {
    const { tenant, admin, activity, ana, luna, path, applyWith } = await scene(
      {},
      { flags: ['catalogTalents'] },
    );
    const other = await tenant.member('user');
    await dataOf(applyWith([luna]));
    await dataOf(apply(other, activity));

    for (const list of [
      other.get(`activity/${activity.id}/volunteersAccepted`),
      other.get(`entity/${tenant.id}/users`),
      admin.get('admin/people'),
      admin.get(`admin/people/${ana.id}`),
      admin.get(`${path}/candidates`),
    ]) {
      const text = JSON.stringify(await dataOf(list));

      expect([text.includes('Ríos'), text.includes('Xochipa')]).toEqual([true, false]);
    }

    expect((await other.get(`entity/${tenant.id}/talents/${ana.id}`)).status).toBe(200);
    expect((await other.get(`entity/${tenant.id}/talents/${luna.id}`)).status).toBe(404);
    expect(
      (await admin.patch(`admin/people/${luna.id}`, { email: 'luna@example.test' })).status,
    ).toBe(404);
    expect((await admin.post(`${path}/people`, { people: [luna.id] })).status).toBe(404);
    expect((await tenant.rows('notifications')).map(({ person_id }) => person_id)).not.toContain(
      luna.id,
    );
  });

  test('they hold a seat, but are not in its chat room', async () => {
    const { tenant, admin, activity, ana, beto, luna, applyWith } = await scene();
    await dataOf(applyWith([luna, beto]));

    const inRoom = await tenant.transact((tx) => memberIdsOf(tx, activity.id));

    expect(new Set(inRoom)).toEqual(new Set([admin.id, ana.id, beto.id]));
  });

  test('reports count them as volunteers, and never as staff', async () => {
    const { admin, ana, luna, applyWith, rowOf } = await scene({
      automate_hours_calculation: true,
    });
    await dataOf(applyWith([luna]));
    app.clock.set(`${day(5)}T14:00:00-06:00`);

    const ids = [(await rowOf(ana)).id, (await rowOf(luna)).id];
    await dataOf(admin.post('admin/attendance', { ids, attendance: 'attended' }));

    // The staff are Ana and the admin.
    expect(
      await dataOf(admin.get('admin/reports/summary', { from: day(0), to: day(5) })),
    ).toMatchObject({
      volunteers: 2,
      headcount: 2,
      participation_rate: 0.5,
    });
  });

  test('a roster that lacks them deactivates them only along with their guardian', async () => {
    const { tenant, command } = await rosterScene(app);
    const [stays, leaves] = [
      await tenant.member('user', { employee_number: '1001' }),
      await tenant.member('user', { employee_number: '1002' }),
    ];
    const children = [
      await dataOf(stays.post('family/children', LUNA)),
      await dataOf(leaves.post('family/children', LUNA)),
    ];

    const report = await command(csv(HEADER, '1001,Ana,Ríos,,'), { deactivateMissing: true });

    const people = await tenant.rows('people');
    expect(report).toMatchObject({ deactivated: ['1002'], flagged: [] });
    expect(children.map((child) => people.find(({ id }) => id === child.id))).toMatchObject([
      { last_active_day: null },
      { last_active_day: day(0), is_suspended: true },
    ]);
  });

  test('they come to a premium activity on their guardian’s plan, which covers no adult', async () => {
    const { ana, beto, luna, applyWith, standings } = await scene(
      { is_premium: true },
      { flags: ['premium'] },
    );
    expect((await applyWith([luna])).outcome).toBe('403 premium_required');

    await dataOf(ana.post('plan/subscribe'));
    expect((await applyWith([luna, beto])).outcome).toBe('403 person_needs_plan');

    await dataOf(applyWith([luna]));
    expect(await standings(ana, luna)).toEqual([2, 2]);
  });

  test('they leave with a deactivated guardian, and come back with them', async () => {
    const { tenant, admin, ana, luna, applyWith, standings } = await scene();
    await dataOf(applyWith([luna]));

    await dataOf(admin.post(`admin/people/${ana.id}/deactivate`));
    expect(await standings(ana, luna)).toEqual([4, 4]);

    await dataOf(admin.post(`admin/people/${ana.id}/reactivate`));
    expect(await dataOf((await tenant.signIn(ana)).get('family'))).toHaveLength(2);
  });

  test('they are exported and erased with their guardian, whom a relative’s booking no longer points to', async () => {
    const { tenant, admin, ana, beto, luna, applyWith, rowOf } = await scene();
    await dataOf(applyWith([luna, beto]));

    const archive = unzipSync((await ana.get('privacy/data')).bytes);
    const { children } = JSON.parse(strFromU8(archive['data.json']));
    await dataOf(admin.post(`admin/people/${ana.id}/erase`));

    expect(children).toMatchObject([
      { people: [LUNA], applications: [{ activity: 'Reforestación' }] },
    ]);
    expect(JSON.stringify(await tenant.rows('people'))).not.toMatch(/xochipa|2017-05/i);
    expect(await rowOf(beto)).toMatchObject({ name: 'Beto', booked_by: null });
  });
});

describe('booking a party', () => {
  test('a guardian consents for a child, and a relative is told and asked for their own consent', async () => {
    const { tenant, admin, activity, ana, beto, luna, path, applyWith, rowOf } = await scene({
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
    const { tenant, activity, ana, beto, luna, applyWith, standings } = await scene();
    await apply(beto, activity);

    expect((await applyWith([await tenant.person()])).status).toBe(404);
    expect((await applyWith([luna, beto])).outcome).toBe('409 person_already_applied');
    expect(await standings(ana, luna)).toEqual([undefined, undefined]);
  });

  test('a minimum age counts on the day, and the picker knows who falls short', async () => {
    const { activity, ana, luna, applyWith } = await scene({ minimum_age: 12 });
    const birthday = day(5).replace('2026', '2014');
    const sol = await dataOf(ana.post('family/children', { ...LUNA, name: 'Sol', birthday }));

    const family = await dataOf(ana.get('family', { activity_id: activity.id }));

    expect(family.map(({ obstacle }) => obstacle)).toEqual(['birthday_needed', 'too_young', null]);
    expect((await applyWith([luna, sol])).outcome).toBe('409 too_young');
    expect((await applyWith([sol])).outcome).toBe('200');
  });

  test('a party that does not fit waits together, and is seated together', async () => {
    const { tenant, activity, ana, beto, luna, applyWith, standings } = await scene({ quota: 3 });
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
    const { tenant, admin, activity, path } = await scene({ quota: 5 });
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
    const { admin, ana, beto, luna, applyWith, rowOf, standings } = await scene({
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
    const { activity, ana, beto, luna, applyWith, standings } = await scene();
    await dataOf(applyWith([luna, beto]));

    await withdraw(beto, activity);
    expect(await standings(ana, beto, luna)).toEqual([2, 4, 2]);

    await withdraw(ana, activity);
    await apply(ana, activity);
    expect(await standings(ana, beto, luna)).toEqual([2, 4, 4]);
  });

  test('a guardian’s yes to new dates is their children’s too', async () => {
    const { admin, activity, ana, beto, luna, path, applyWith, rowOf } = await scene();
    await dataOf(applyWith([luna, beto]));
    await dataOf(admin.post(`${path}/postpone`, on(9)));
    expect((await rowOf(luna)).pending_confirmation).toBe('dates');

    await dataOf(ana.post('activity/confirm', { user_id: ana.id, activity_id: activity.id }));

    expect((await rowOf(luna)).pending_confirmation).toBeNull();
    expect((await rowOf(beto)).pending_confirmation).toBe('consent');
  });
});

describe('changing a party later', () => {
  test('family is added while there is room, all or none, and taken out one by one', async () => {
    const { tenant, activity, ana, beto, luna, bring, takeOut, standings } = await scene({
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
    const { tenant, activity, ana, luna, bring, standings } = await scene({ quota: 1 });
    const [first, last] = await members(tenant, 2);
    for (const member of [first, ana, last]) await apply(member, activity);

    await dataOf(bring([luna]));

    expect(await standings(ana, luna, last)).toEqual(['line 1', 'line 1', 'line 2']);
  });

  test('under review they await their own decision, which costs the guardian nothing', async () => {
    const { tenant, admin, activity, ana, beto, luna, bring, rowOf, standings } = await scene({
      acceptance: 'review',
    });
    await tenant.seat(ana, activity);

    await dataOf(bring([luna, beto]));
    expect(await standings(ana, beto, luna)).toEqual([2, 0, 0]);

    await dataOf(decide(admin, [(await rowOf(luna)).id], 3));
    expect(await standings(ana, beto, luna)).toEqual([2, 3, 3]);
  });

  test('no correction seats a child whose guardian has withdrawn', async () => {
    const { tenant, admin, activity, ana, luna, bring, rowOf } = await scene({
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
    const { activity, ana, beto, takeOut } = await scene();
    await apply(ana, activity);
    await apply(beto, activity);

    expect((await takeOut(beto)).outcome).toBe('409 not_in_party');
  });

  test('in an activity with shifts they get their guardian’s, and no others', async () => {
    const { tenant, admin, activity, ana, luna, path, bring, rowOf } = await scene();
    for (const { activity_from: starts_at, activity_to: ends_at } of [on(6), on(7)])
      await dataOf(admin.post(`${path}/slots`, { starts_at, ends_at, quota: 0 }));
    const slot = (await dataOf(ana.get(`activity/${activity.id}/slots`))).at(-1);
    await dataOf(apply(ana, activity, { slot_ids: [slot.id] }));

    await dataOf(bring([luna]));

    const { id } = await rowOf(luna);
    const bookings = (await tenant.rows('bookings')).filter((each) => each.application_id === id);
    expect(bookings).toMatchObject([{ slot_id: slot.id, state: 'seated' }]);
  });
});
