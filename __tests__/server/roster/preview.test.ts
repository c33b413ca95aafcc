import { readdirSync } from 'node:fs';
import { join } from 'node:path';

import { sql } from 'kysely';

import { dataOf, DAY, HOUR, useApp } from '../../support/server';
import { csvOf } from '../../support/server/documents';
import { workbookOf } from '../../support/server/workbooks';
import { ANA, csv, EVA, HEADER, LABELS, LEO, newScene } from './scene';

const app = useApp();

test('a preview that the programme has outdated is shown again instead of being applied', async () => {
  const { command, upload, confirm, settled, staff } = await newScene(app);
  const stale = await upload(csv(HEADER, ANA, EVA));
  await command(csv(HEADER, ANA.replace('Ventas', 'Compras')));

  await dataOf(confirm(stale));
  const fresh = await settled(stale);

  expect(fresh).toMatchObject({
    state: 'ready',
    failure: expect.stringContaining('no se importó nada'),
    counts: { new: 1, changed: 1 },
  });
  expect(Object.keys(await staff())).toEqual(['1001']);
  expect((await confirm(stale)).outcome).toBe('409 import_moved_on');
  expect((await confirm(fresh)).outcome).toBe('200');
});

test('a mapping is adjusted once, and remembered for the next file and for the command', async () => {
  const { admin, command, upload, settled } = await newScene(app);
  const list = csv('PERNR;VORNA;NACHN;Área;ORGEH', '1001;Ana;Ríos;7;Ventas');

  const refused = await upload(list);
  expect(refused).toMatchObject({
    state: 'refused',
    failure: expect.stringContaining('«Número de empleado»'),
  });
  expect(refused.layout.columns[1]).toEqual({ heading: 'VORNA', example: 'Ana', field: '' });

  await dataOf(
    admin.patch(`admin/imports/${refused.id}`, {
      mapping: ['employee_number', 'name', 'surname', '', 'area'],
    }),
  );

  expect(await settled(refused)).toMatchObject({
    state: 'ready',
    failure: null,
    counts: { new: 1 },
  });
  expect((await upload(list)).state).toBe('ready');
  expect((await command(list)).people).toEqual([
    { employee_number: '1001', name: 'Ana', surname: 'Ríos', area: 'Ventas' },
  ]);
  expect((await (await newScene(app)).command(list)).exitCode).toBe(1);
});

test('another sheet can be chosen', async () => {
  const { admin, upload, settled } = await newScene(app);
  const sheetOf = (name, ...lines) => ({
    name,
    rows: [HEADER, ...lines].map((line) => line.split(',')),
  });
  const preview = await upload(workbookOf([sheetOf('Norte', ANA), sheetOf('Sur', EVA, LEO)]));

  await dataOf(admin.patch(`admin/imports/${preview.id}`, { sheet: 'Sur' }));

  expect(preview.layout).toMatchObject({ sheets: ['Norte', 'Sur'], sheet: 'Norte' });
  expect(await settled(preview)).toMatchObject({ layout: { sheet: 'Sur' }, counts: { new: 2 } });
});

test('faulty rows download with their reasons, and import once mended', async () => {
  const { admin, command, imported } = await newScene(app);
  const { id } = await imported(csv(HEADER, ANA, '1002,Eva,Luna,eva.example.test,=1+1'), {
    skip_errors: true,
  });

  const reply = await admin.get(`admin/imports/${id}/faults`, { format: 'csv' });

  expect(csvOf(reply)[1]).toEqual([
    '3',
    '1002',
    'Eva',
    'Luna',
    'eva.example.test',
    "'=1+1",
    expect.stringMatching(/^Correo electrónico: .*formato/),
  ]);
  expect((await command(reply.body.replace('eva.', 'eva@'))).people).toMatchObject([
    { email: 'eva@example.test', area: '=1+1' },
  ]);
});

test.each([
  ['es', 'xlsx'],
  ['en', 'csv'],
  ['br', 'xlsx'],
  ['fr', 'csv'],
])(
  'the export in %s as %s imports again unchanged, and the template has its columns',
  async (lang, format) => {
    const { tenant, admin, command, upload } = await newScene(app, {
      ...LABELS,
      flags: ['translation', 'all_languages'],
    });
    const unnumbered = await tenant.person('user-articulator');
    await tenant.person('user', {
      employee_number: '0042',
      area: '-Dos  espacios',
      articulator_id: unnumbered.id,
    });
    await command(
      csv(
        `${HEADER},birthday,workplace,articulator_number,Puesto`,
        `${ANA},1990-03-02,Sede,1003,@jefa`,
        `${LEO},,,,`,
      ),
    );

    const download = async (path, query) =>
      (await admin.with({ lang }).get(path, { format, ...query })).bytes;
    const { people, ...counts } = await command(await download('admin/roster/export'));
    const template = await upload(await download('admin/import-template', { kind: 'roster' }));

    expect(counts).toEqual({ exitCode: 0, created: 0, updated: 0, unchanged: 3, errors: [] });
    expect(Object.keys(people[0])).toHaveLength(12);
    expect(template.layout.columns.map(({ field }) => field)).toEqual(Object.keys(people[0]));
  },
);

test('a finished import keeps only its faulty rows, for a week, and an open one lasts a day', async () => {
  const { tenant, imported, upload } = await newScene(app);
  const storedFiles = () => readdirSync(join(app.filesDir, String(tenant.id)));

  async function heldAfter(time: number) {
    app.clock.advance(time);
    await app.jobs.runRoutines([tenant.id]);
    await app.jobs.runDue();

    const { rows } = await tenant.transact(({ db }) =>
      sql`select (select json_agg(imports) from imports) as a, (select json_agg(import_rows) from import_rows) as b`.execute(
        db,
      ),
    );

    return ['Ríos', 'Luna', 'Paz'].filter((surname) => JSON.stringify(rows).includes(surname));
  }

  await imported(csv(HEADER, ANA, '1002,Eva,Luna,nada,'), { skip_errors: true });
  await upload(csv(HEADER, LEO));

  expect([await heldAfter(HOUR), storedFiles().length]).toEqual([['Luna', 'Paz'], 1]);
  expect([await heldAfter(DAY), storedFiles().length]).toEqual([['Luna'], 0]);
  expect(await heldAfter(6 * DAY)).toEqual([]);
  expect(await tenant.rows('imports')).toMatchObject([
    { state: 'done', counts: { new: 1, faulty: 1 } },
  ]);
});
