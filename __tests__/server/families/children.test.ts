import { strFromU8, unzipSync } from 'fflate';

import { memberIdsOf } from '@server/modules/chat/members';

import { dataOf, day, faultyFields, tally, useApp } from '../../support/server';
import { apply, seenBy } from '../../support/server/participation';
import { csv, HEADER, newScene as rosterScene } from '../roster/scene';
import { LUNA, scene } from './scene';

const app = useApp();

describe('children', () => {
  test('only their guardian sees, edits and removes them', async () => {
    const { admin, ana, beto, luna } = await scene(app);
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
    const { ana } = await scene(app);
    const add = (birthday) => ana.post('family/children', { ...LUNA, birthday });

    expect(faultyFields(await add('2008-03-18'))).toEqual(['birthday']);
    expect(faultyFields(await add(day(1)))).toEqual(['birthday']);
    expect(tally(await Promise.all(Array.from({ length: 10 }, () => add('2008-03-19'))))).toEqual({
      200: 9,
      '409 too_many_children': 1,
    });
  });

  test('removing one frees their seat and erases their name, but strikes it from nobody’s text', async () => {
    const { tenant, activity, ana, luna, applyWith } = await scene(app, {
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
      app,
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
    const { tenant, admin, activity, ana, beto, luna, applyWith } = await scene(app);
    await dataOf(applyWith([luna, beto]));

    const inRoom = await tenant.transact((tx) => memberIdsOf(tx, activity.id));

    expect(new Set(inRoom)).toEqual(new Set([admin.id, ana.id, beto.id]));
  });

  test('reports count them as volunteers, and never as staff', async () => {
    const { admin, ana, luna, applyWith, rowOf } = await scene(app, {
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
      app,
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
    const { tenant, admin, ana, luna, applyWith, standings } = await scene(app);
    await dataOf(applyWith([luna]));

    await dataOf(admin.post(`admin/people/${ana.id}/deactivate`));
    expect(await standings(ana, luna)).toEqual([4, 4]);

    await dataOf(admin.post(`admin/people/${ana.id}/reactivate`));
    expect(await dataOf((await tenant.signIn(ana)).get('family'))).toHaveLength(2);
  });

  test('they are exported and erased with their guardian, whom a relative’s booking no longer points to', async () => {
    const { tenant, admin, ana, beto, luna, applyWith, rowOf } = await scene(app);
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
