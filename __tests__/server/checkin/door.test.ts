import { checkPass } from '@contract/rules/checkin';

import { dataOf, TODAY, useApp } from '../../support/server';
import { csvOf } from '../../support/server/documents';
import { at, codesOf, markOf, reforestation } from './scene';

const app = useApp();

describe('walk-ins', () => {
  test('they fit in a full activity, take nobody’s seat and earn their hours', async () => {
    const { tenant, captain, activity, send, entries } = await reforestation(app, { quota: 1 });
    await tenant.person('user', { employee_number: '00450' });
    const guest = markOf('walk-in', '09:00', { name: 'Rosa', surname: 'Luna' });

    const receipt = await send([
      markOf('walk-in', '08:00', await tenant.person()),
      markOf('walk-in', '08:00', { identifier: 'A00450' }),
      guest,
      markOf('out', '10:00', { follows: guest.key }),
    ]);

    expect(codesOf(receipt)).toEqual([]);
    expect(await entries()).toEqual(['3 validated', '3 validated', '1 validated']);
    expect(await dataOf(captain.get(`admin/activities/${activity.id}`))).toMatchObject({
      occupied_quota: 1,
    });
    expect((await tenant.rows('people')).find(({ name }) => name === 'Rosa').kind).toBe('walk-in');
  });

  test('undoing one takes them off the list, and they can come in again', async () => {
    const { tenant, send, roll, entries } = await reforestation(app);
    const person = await tenant.person();

    await send([markOf('walk-in', '08:00', person)]);
    expect((await send([markOf('clear', '08:01', person)])).people).toEqual([]);
    expect((await roll()).people).toHaveLength(1);

    await send([markOf('walk-in', '08:02', person)]);
    expect(await entries()).toEqual(['3 voided', '3 validated']);
  });

  test('nobody lets themselves in, nor someone who was turned down, and a refusal leaves nothing behind', async () => {
    const { tenant, captain, activity, send, roll } = await reforestation(app, {
      activity_to: at('14:00'),
    });
    const rejected = await tenant.person();
    await tenant.application(rejected, activity, 3);

    const receipt = await send(
      [captain, rejected].map((person) => markOf('walk-in', '08:00', person)),
    );

    expect(codesOf(receipt)).toEqual(['own_application', 'walk_in_not_selected']);
    expect((await roll()).people).toHaveLength(1);
  });

  test('the search finds those who are not on the list', async () => {
    const { tenant, captain, slotId } = await reforestation(app);
    await tenant.person('user', { name: 'Inés', surname: 'Prado' });

    expect(
      await dataOf(captain.get(`checkin/${slotId}/candidates?filter[search]=ines`)),
    ).toMatchObject([{ surname: 'Prado' }]);
  });
});

describe('passes', () => {
  const passesOf = async (person) =>
    (await dataOf(person.get('passes'))).held.flatMap(({ passes }) =>
      passes.map(({ pass }) => pass),
    );

  test('one from another shift, activity or tenant, or with guessed ids, is refused with the reason', async () => {
    const { tenant, volunteer, activity, addShift, roll } = await reforestation(app);
    const neighbour = await tenant.person();
    await tenant.seat(neighbour, activity);
    await addShift(at('16:00'), at('18:00'));
    await tenant.seat(volunteer, await tenant.activity({ activity_from: at('08:00', 1) }));

    const [own, ...others] = await passesOf(volunteer);
    const [foreign] = await passesOf((await reforestation(app)).volunteer);
    const guessed = own.replace(/\d+(?=:\w+$)/, neighbour.id);
    const list = await roll();

    expect(checkPass(own, list)).toMatchObject({ name: 'Inés' });
    expect(
      [...others, foreign, guessed, 'https://example.test'].map((pass) => checkPass(pass, list)),
    ).toEqual(['other_shift', 'other_activity', 'other_tenant', 'forged', 'not_a_pass']);
  });

  test('they are one’s own and those of the family that one booked, until the shift is well over', async () => {
    const { tenant, volunteer, activity, application } = await reforestation(app);
    const relative = await tenant.member('user', { name: 'Abel' });
    const booked = await tenant.seat(relative, activity);
    await tenant.seat(await tenant.person(), activity);
    await tenant.transact(({ db }) =>
      db
        .updateTable('applications')
        .set({ booked_with: application })
        .where('id', '=', booked)
        .execute(),
    );

    expect((await dataOf(volunteer.get('passes'))).held).toMatchObject([
      { passes: [{ name: 'Inés' }, { name: 'Abel' }] },
    ]);
    expect(await passesOf(relative)).toHaveLength(1);

    app.clock.set(at('23:30'));
    expect(await passesOf(volunteer)).toEqual([]);
  });
});

test('a lead checks in, messages and exports their shift, and reaches nothing else', async () => {
  const { tenant, volunteer, activity, application, slotId, lead, addShift } =
    await reforestation(app);
  const other = await addShift(at('16:00'), at('18:00'));
  const leader = await lead();

  const outcomesOf = async (person, id) => {
    const replies = [
      await person.get(`checkin/${id}`),
      await person.get(`checkin/${id}/export?format=csv`),
      await person.get(`checkin/${id}/candidates?filter[search]=an`),
      await person.post(`checkin/${id}/marks`, { marks: [markOf('in', '08:00', volunteer)] }),
      await person.post(`checkin/${id}/messages`, { message: 'Traigan agua' }),
    ];

    return [...new Set(replies.map(({ status, outcome }) => (status === 200 ? 'ok' : outcome)))];
  };

  expect(await outcomesOf(leader, slotId)).toEqual(['ok']);
  expect(await outcomesOf(leader, other)).toEqual(['403 not_your_shift']);
  expect(await outcomesOf(volunteer, slotId)).toEqual(['403 not_your_shift']);
  expect(await outcomesOf(await tenant.member('captain'), slotId)).toEqual(['403 not_your_shift']);

  expect((await dataOf(leader.get('passes'))).led).toMatchObject([
    { id: slotId, activity_id: activity.id },
  ]);
  expect(
    (await leader.post('admin/attendance', { ids: [application], attendance: null })).status,
  ).toBe(403);
});

test('a shift’s message and export hold that shift’s people alone', async () => {
  const { tenant, captain, slotId, addShift, send } = await reforestation(app);
  const other = await addShift(at('16:00'), at('18:00'));
  await send([
    markOf(
      'walk-in',
      '08:00',
      await tenant.person('user', { name: 'Zoe', surname: 'Paz', area: 'TI' }),
    ),
  ]);

  const write = (id) => dataOf(captain.post(`checkin/${id}/messages`, { message: 'Traigan agua' }));
  const rowsOf = async (id) => csvOf(await captain.get(`checkin/${id}/export?format=csv`)).slice(1);

  expect([await write(slotId), await write(other)]).toEqual([{ recipients: 2 }, { recipients: 1 }]);
  expect((await rowsOf(slotId))[1]).toEqual([
    'Zoe Paz',
    'TI',
    'Asistió',
    `${TODAY} 08:00`,
    '',
    '3',
    'Sí',
  ]);
  expect(await rowsOf(other)).toHaveLength(1);
});
