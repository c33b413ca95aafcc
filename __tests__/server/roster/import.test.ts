import { ApplicationStatus } from '@contract/rules/applications';

import { dataOf, DAY, day, TODAY, useApp, whoIs } from '../../support/server';
import { ANA, csv, EVA, faultsOf, HEADER, LABELS, LEO, newScene } from './scene';

const app = useApp();

const crowd = (count: number) =>
  Array.from(
    { length: count },
    (_, index) => `${50_000 + index},Ana,Ríos,p${index}@example.test,Ventas`,
  );

test('the preview shows what will change, nothing does until it is confirmed, and nobody is mailed', async () => {
  const { tenant, admin, command, upload, confirm, settled, rows, staff } = await newScene(app);
  await command(csv(HEADER, ANA, EVA, '1009,Iris,Mar,,Legal'));
  const before = await staff();

  const preview = await upload(
    csv(HEADER, ANA, '1002,Eva,Zamora,eva@example.test,', LEO, '1004,Mal,Correo,x,'),
  );

  expect(preview.counts).toEqual({
    new: 1,
    changed: 1,
    unchanged: 1,
    faulty: 1,
    missing: 1,
    flagged: 0,
  });
  expect(await rows(preview, 'changed')).toMatchObject([
    {
      row: 3,
      changes: [
        { field: 'surname', from: 'Luna', to: 'Zamora' },
        { field: 'area', from: 'Legal', to: '' },
      ],
    },
  ]);
  expect(await rows(preview, 'missing')).toMatchObject([{ row: null, person_id: before[1009].id }]);
  expect((await confirm(preview)).outcome).toBe('409 import_has_faults');
  expect(await staff()).toEqual(before);

  await dataOf(confirm(preview, { skip_errors: true }));

  expect((await settled(preview)).state).toBe('done');
  expect(await staff()).toEqual({
    ...before,
    1002: { ...before[1002], surname: 'Zamora', sort_name: 'eva zamora', area: '' },
    1003: expect.objectContaining({
      name: 'Leo',
      email: null,
      role: 'user',
      first_active_day: TODAY,
    }),
  });
  expect(await tenant.mail()).toEqual([]);
  expect((await confirm(preview, { skip_errors: true })).outcome).toBe('409 import_moved_on');

  for (const [search, found] of [
    ['zamora', 1],
    ['luna', 0],
    ['1003', 1],
  ])
    expect(await dataOf(admin.get('admin/people', { 'filter[search]': search }))).toHaveLength(
      found,
    );

  expect(await dataOf(admin.get('admin/imports', { kind: 'roster' }))).toMatchObject([
    { author: 'Ana Prueba', counts: { new: 1 } },
    { author: null, counts: { new: 3 } },
  ]);
});

test('the command writes nothing on a dry run or with a fault, unless faults are skipped', async () => {
  const { tenant, command, staff } = await newScene(app);
  const faulty = csv(HEADER, ANA, '1002,Eva,Luna,nada,');

  expect(await command(csv(HEADER, ANA), { dryRun: true })).toMatchObject({
    exitCode: 0,
    created: 1,
  });
  expect((await command(faulty)).exitCode).toBe(1);
  expect([await staff(), await tenant.rows('imports')]).toEqual([{}, []]);

  expect(await command(faulty, { skipErrors: true })).toMatchObject({
    exitCode: 0,
    created: 1,
    errors: [{ row: 3 }],
  });
  expect(Object.keys(await staff())).toEqual(['1001']);
});

test('an absent column leaves stored values alone, and so does a blank email or birthday', async () => {
  const { tenant, command, staff } = await newScene(app, LABELS);
  await command(
    csv(
      `${HEADER},birthday,region,workplace,company,Centro de costos,Puesto`,
      `${ANA},1990-03-19,Sur,Sede,Acme,CC-1,Analista`,
    ),
  );
  const before = await staff();

  expect(await command(csv('legajo,email,birthday', '1001,,'))).toMatchObject({ unchanged: 1 });
  expect(await command(csv('legajo,area,puesto', '1001,Compras,Jefa'))).toMatchObject({
    updated: 1,
  });

  expect(await staff()).toEqual({ 1001: { ...before[1001], area: 'Compras' } });
  expect(before[1001]).toMatchObject({
    birthday: '1990-03-19',
    region: 'Sur',
    workplace: 'Sede',
    company: 'Acme',
  });
  expect(await tenant.rows('profiles')).toMatchObject([
    { optional_field_one: 'CC-1', optional_field_two: 'Jefa' },
  ]);
});

test('someone who registered before gets their number, and nobody is duplicated or taken over', async () => {
  const { tenant, command, staff } = await newScene(app);
  const early = await tenant.person('captain', { email: 'ana@example.test' });
  await tenant.person('user', { email: 'eva@example.test', employee_number: '2002' });
  await tenant.person('user', {
    name: 'Leo',
    surname: 'Paz',
    email: null,
    employee_number: '001003',
  });

  const result = await command(csv(HEADER, ANA, EVA, LEO), { skipErrors: true });

  expect(faultsOf(result)).toEqual([
    [3, 'email', 'email_of_another'],
    [4, 'employee_number', 'number_lost_zeros'],
  ]);
  expect(result).toMatchObject({ created: 0, updated: 1 });
  expect((await staff())[1001]).toMatchObject({
    id: early.id,
    role: 'captain',
    password_hash: expect.any(String),
  });
});

test('dependents follow the file, wherever their articulator stands in it', async () => {
  const { command, staff } = await newScene(app);
  const listOf = (...rows) =>
    csv('legajo,nombre,apellido,articulador', ...rows.map((row) => row.replace(':', ',Ana,Ríos,')));

  const result = await command(
    listOf('101:102', '102:', '103:104', '104:999', '105:105', '106:102'),
    { skipErrors: true },
  );

  expect(faultsOf(result).map(([row, , code]) => [row, code])).toEqual([
    [4, 'articulator_row_faulty'],
    [5, 'employee_number_unknown'],
    [6, 'own_articulator'],
  ]);

  const first = await staff();
  expect(first).toMatchObject({
    101: { articulator_id: first[102].id },
    102: { role: 'user-articulator' },
  });

  await command(listOf('101:', '106:101'));
  expect(await staff()).toMatchObject({
    101: { articulator_id: null },
    106: { articulator_id: first[101].id },
  });
});

describe('those who are missing from the file', () => {
  test('are deactivated only on request, with their relatives and seats, and admins never', async () => {
    const { tenant, command, staff } = await newScene(app);
    const leaver = await tenant.member('user', { employee_number: '2001' });
    const relative = await tenant.member('user', { kind: 'family', employee_id: leaver.id });
    const boss = await tenant.member('admin', { employee_number: '2002' });
    const mistyped = await tenant.member('user', { employee_number: '2003' });
    const outsider = await tenant.member('user');
    await tenant.seat(leaver, await tenant.activity());

    const list = csv(HEADER, ANA, '2003,Ana,Prueba,sin-arroba,');
    await command(list, { skipErrors: true });
    expect(await whoIs(leaver)).toBe(leaver.id);

    expect(await command(list, { skipErrors: true, deactivateMissing: true })).toMatchObject({
      deactivated: ['2001'],
      flagged: ['2002'],
    });
    expect(await Promise.all([leaver, relative, boss, mistyped, outsider].map(whoIs))).toEqual([
      ...[undefined, undefined],
      ...[boss.id, mistyped.id, outsider.id],
    ]);
    expect((await staff())[2001].last_active_day).toBe(TODAY);
    expect(await tenant.rows('applications')).toMatchObject([
      { status: ApplicationStatus.withdrawn },
    ]);
  });

  test('stay while a row that names nobody could be theirs', async () => {
    const { command, staff } = await newScene(app);
    await command(csv(HEADER, ANA, LEO));

    const result = await command(csv(HEADER, ANA, '1.0E+3,Leo,Paz,,'), {
      skipErrors: true,
      deactivateMissing: true,
    });

    expect(result).toMatchObject({ exitCode: 1, errors: [{ row: 3, code: 'missing_unsure' }] });
    expect((await staff())[1003].last_active_day).toBeNull();
  });

  test('come back with a later file, unless an admin deactivated them, and the past stays as it was', async () => {
    const { tenant, admin, imported, staff } = await newScene(app);
    await imported(csv(HEADER, ANA, EVA, LEO));
    const { 1002: eva, 1003: leo } = await staff();
    await tenant.hours({ ...eva, kind: 'person' }, await seated(tenant, eva));

    await admin.post(`admin/people/${leo.id}/deactivate`);
    await imported(csv(HEADER, ANA), { deactivate_missing: true });
    app.clock.advance(3 * DAY);
    await imported(csv(HEADER, ANA, EVA.replace('Legal', 'Compras'), LEO));

    expect(await staff()).toMatchObject({
      1002: { area: 'Compras', first_active_day: TODAY, last_active_day: null },
      1003: { last_active_day: TODAY },
    });
    expect(await tenant.rows('absences')).toMatchObject([
      { person_id: eva.id, from_day: TODAY, until_day: day(3) },
    ]);
    expect(await tenant.rows('hour_entries')).toMatchObject([{ area: 'Legal' }]);
  });

  async function seated(tenant, { id, role }) {
    const activity = await tenant.activity();
    await tenant.seat({ kind: 'person', id, role }, activity);

    return activity;
  }
});

test('an import that breaks in its second batch has changed nothing', async () => {
  const { tenant, command, staff } = await newScene(app);
  await command(csv(HEADER, ANA));
  const before = await staff();

  // The check is asked once a batch, as a command's is that was killed meanwhile.
  let asked = 0;
  const signal = {
    throwIfAborted() {
      if ((asked += 1) === 2) throw new Error('Killed');
    },
  };

  await expect(
    command(csv(HEADER, ANA.replace('Ventas', 'Legal'), ...crowd(2001)), {}, signal),
  ).rejects.toThrow('Killed');

  expect(await staff()).toEqual(before);
  expect(await tenant.rows('import_rows')).toEqual([]);
});

test('the statements of an import do not grow with its rows', async () => {
  const counts = [];

  for (const size of [2, 200]) {
    const { command } = await newScene(app);
    counts.push((await app.statementsOf(() => command(csv(HEADER, ...crowd(size))))).length);
  }

  expect(counts[1]).toBe(counts[0]);
});
