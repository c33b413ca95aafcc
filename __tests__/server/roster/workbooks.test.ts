import { constants, deflateRawSync } from 'node:zlib';

import { MEGABYTE } from '@contract/bytes';
import { IMPORT_LIMITS } from '@contract/rules/imports';

import { pngOf, useApp } from '../../support/server';
import { workbookOf, zipOf } from '../../support/server/workbooks';
import { csv, faultsOf, HEADER, newScene } from './scene';

const app = useApp();

let scene;
beforeAll(async () => (scene = await newScene(app)));

const read = (content, options = {}) => scene.command(content, { dryRun: true, ...options });

describe('workbooks', () => {
  const header = ['Legajo', 'Nombre', 'Apellido', 'Área', 'Nacimiento'];
  const sheetOf = (...rows) => workbookOf([{ rows: [header, ...rows] }]);

  test('a cell is read as it shows, and never as what it only resembles', async () => {
    const result = await read(
      sheetOf(
        [
          123456789012,
          { xml: 't="inlineStr"><is><r><t>An</t></r><r><t>a</t></r></is>' },
          'Ríos_x000D_',
          { xml: 't="str"><f>A1</f><v>Ventas</v>' },
          { value: 32874.5, format: '[$-80A]d" de "mmmm" de "yyyy' },
        ],
        [1.2345678901234568e17, 'Ana', 'Ríos'],
        [1003, 'Ana', 'Ríos', { xml: '><f>A1</f>' }],
        [1004, 'Ana', 'Ríos', '', 32874],
      ),
    );

    expect(result.people).toEqual([
      {
        employee_number: '123456789012',
        name: 'Ana',
        surname: 'Ríos',
        area: 'Ventas',
        birthday: '1990-01-01',
      },
    ]);
    expect(faultsOf(result)).toEqual([
      [3, 'employee_number', 'number_rounded'],
      [4, 'area', 'cell_formula_error'],
      [5, 'birthday', 'cell_not_a_day'],
    ]);
  });

  test('an area merged over several people is refused, and a merged title is not', async () => {
    const rows = [['Personal'], [], header, [1001, 'Ana', 'Ríos', 'Ventas'], [1002, 'Eva', 'Luna']];

    expect((await read(workbookOf([{ rows, merges: ['A1:E2'] }]))).created).toBe(2);
    expect((await read(workbookOf([{ rows, merges: ['D4:D5'] }]))).errors).toMatchObject([
      { code: 'sheet_merged', message: expect.stringContaining('D4:D5') },
    ]);
  });

  test('the visible sheet with the list is found, and another can be named', async () => {
    const book = workbookOf([
      { name: 'Vieja', isHidden: true, rows: [header, [1000, 'Ema', 'Paz']] },
      { name: 'Portada', rows: [['Informe de personal']] },
      { name: 'Norte', rows: [header, [1001, 'Ana', 'Ríos']] },
      { name: 'Sur', rows: [header, [1002, 'Eva', 'Luna']] },
    ]);

    expect((await read(book)).people).toMatchObject([{ name: 'Ana' }]);
    expect((await read(book, { sheet: 'Sur' })).people).toMatchObject([{ name: 'Eva' }]);
    expect((await read(book, { sheet: 'Vieja' })).errors[0].message).toContain(
      'Portada, Norte, Sur',
    );
  });
});

describe('what is no list', () => {
  const compound = (stream: string) =>
    Buffer.concat([
      Buffer.from('d0cf11e0a1b11ae1', 'hex'),
      Buffer.alloc(1016),
      Buffer.from(stream, 'utf16le'),
    ]);

  // Deflated blocks can follow one another, so gigabytes cost the test nothing.
  const block = deflateRawSync(' '.repeat(MEGABYTE), { finishFlush: constants.Z_FULL_FLUSH });
  const filler = Buffer.concat([...Array(3000).fill(block), deflateRawSync('')]);
  const bombOf = (size: number) => workbookOf([{ rows: [], packed: { bytes: filler, size } }]);

  test.each([
    ['an empty file', '', 'sheet_empty', /Elige/],
    ['a PDF', '%PDF-1.7\n1 0 obj', 'sheet_is_pdf', /XLSX\) o CSV/],
    ['an old workbook', compound('Workbook'), 'sheet_is_xls', /guárdalo como XLSX/],
    [
      'a workbook with a password',
      compound('EncryptedPackage'),
      'sheet_has_password',
      /copia sin ella/,
    ],
    [
      'a workbook that unpacks to gigabytes',
      bombOf(3000 * MEGABYTE),
      'sheet_unpacks_large',
      /como CSV/,
    ],
    [
      'a workbook that was cut short',
      workbookOf([{ rows: [['Legajo', 'Nombre', 'Apellido']] }]).subarray(0, 300),
      'sheet_damaged',
      /guardarlo/,
    ],
    [
      'another zip',
      zipOf([{ name: 'content.xml', content: '<a/>' }]),
      'sheet_format',
      /Guarda la lista/,
    ],
    ['a web page', '<html><table></table></html>', 'sheet_format', /Guarda la lista/],
  ])('%s is refused as it is uploaded, with what to do', async (_, content, code, advice) => {
    const { outcome, body } = await scene.send(content);

    expect([outcome, body.errors.file[0]]).toEqual([`422 ${code}`, expect.stringMatching(advice)]);
    expect(await read(content)).toMatchObject({ exitCode: 1, errors: [{ code }] });
  });

  test.each([
    ['a workbook that lies about its size', () => bombOf(5000), 'sheet_damaged'],
    [
      'a picture',
      async () => Buffer.from(await (await pngOf(40, 40)).arrayBuffer()),
      'sheet_format',
    ],
    ['headings alone', () => csv(HEADER), 'sheet_no_rows'],
    ['a list without numbers', () => csv('name,surname', 'Ana,Ríos'), 'column_missing'],
    ['a list with two emails', () => csv(`${HEADER},Email`, '1001,Ana,Ríos'), 'column_repeated'],
    [
      'a quote that never closes',
      () => csv(HEADER, '1001,"Ana,Ríos', '1002,Eva,Luna'),
      'sheet_open_quote',
    ],
    ['a row too many', () => `legajo\n${'1\n'.repeat(IMPORT_LIMITS.rows + 1)}`, 'sheet_too_long'],
    ['a byte too many', () => Buffer.alloc(IMPORT_LIMITS.bytes + 1, 'a'), 'file_too_large'],
  ])('%s is refused too', async (_, contentOf, code) => {
    expect(await read(await contentOf())).toMatchObject({ exitCode: 1, errors: [{ code }] });
  });
});
