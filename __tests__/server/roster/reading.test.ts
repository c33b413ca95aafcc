import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';

import { useApp } from '../../support/server';
import { workbookOf } from '../../support/server/workbooks';
import { csv, faultsOf, HEADER, newScene } from './scene';

const app = useApp();

let scene;
beforeAll(async () => (scene = await newScene(app)));

const read = (content, options = {}) => scene.command(content, { dryRun: true, ...options });

const FIELDS = ['employee_number', 'name', 'surname', 'email', 'area', 'company', 'birthday'];

const TABLE = [
  ['000731', 'Ramón', 'Núñez Ibáñez', 'ramon@example.test', 'Tesorería', 'Matriz', '1979-04-23'],
  [
    '000732',
    'Ana-Sofía',
    "O'Farrill",
    'sofia@example.test',
    'Ventas, Norte; Sur',
    'Matriz',
    '1992-11-02',
  ],
  ['020115', 'Françoise', 'de los Ríos', null, 'Almacén "B"', 'Filial', '2000-02-29'],
  ['K9Z4', 'Conceição', 'Araújo', 'conceicao@example.test', 'Tesorería', 'Filial', null],
];

const peopleOf = (rows) =>
  rows.map((row) => Object.fromEntries(FIELDS.map((field, at) => [field, row[at]])));

const HEADINGS = [
  FIELDS,
  [
    'Número de empleado',
    'Nombre',
    'Apellidos',
    'Correo electrónico',
    'Área',
    'Empresa',
    'Fecha de nacimiento',
  ],
  [
    'No. Empleado',
    'Nombre(s)',
    'Apellido',
    'Correo',
    'Depto.',
    'Razón social',
    'Nacimiento (dd/mm/aaaa)',
  ],
  [
    'Employee #',
    'First Name',
    'Last Name',
    'E-mail address',
    'Department',
    'Company',
    'Date of Birth',
  ],
  ['Matrícula', 'Nome', 'Sobrenome', 'E-mail', 'Setor', 'Empresa', 'Data de nascimento'],
  ["N° d'employé", 'Prénom', 'Nom', 'Courriel', 'Service', 'Société', 'Date de naissance'],
];

const dayFirst = (day) => day?.split('-').reverse().join('/') ?? null;
const mapColumn = (rows, column, change) =>
  rows.map((row) => row.with(column, change(row[column])));
const SLASHED = [HEADINGS[1], ...mapColumn(TABLE, 6, dayFirst)];

const withCells = (rows) =>
  mapColumn(
    mapColumn(rows, 6, (day) => day && { day }),
    0,
    (number) =>
      /^\d+$/.test(number) ? { value: Number(number), format: '0'.repeat(number.length) } : number,
  );

const typedByHand = [
  ['Plantilla vigente, al cierre de mes'],
  [],
  [' LEGAJO', 'Apellido ', 'nombre', 'E-MAIL', 'AREA', 'Empresa', 'Nacimiento', 'Observaciones'],
  ...TABLE.flatMap(([number, name, surname, email, area, company, birthday]) => [
    [
      number.replace(/^(?=\d)/, 'A'),
      ` ${surname}`,
      `${name}\u00a0`,
      email?.toUpperCase(),
      area,
      company,
      dayFirst(birthday),
      'ok',
    ],
    ['', '', '', '', '', '', '', ''],
  ]),
];

test.each([
  ['plain CSV', stringify([FIELDS, ...TABLE])],
  [
    'Windows-1252 with semicolons',
    iconv.encode(
      stringify(SLASHED, { delimiter: ';', record_delimiter: 'windows' }),
      'windows-1252',
    ),
  ],
  ['UTF-8 with a byte order mark', stringify(SLASHED, { bom: true })],
  ['UTF-16 with tabs', iconv.encode(stringify(SLASHED, { delimiter: '\t' }), 'utf-16')],
  ['a list typed by hand', stringify(typedByHand)],
  [
    'a workbook of texts',
    workbookOf([{ rows: typedByHand.map((row) => row.map((cell) => cell ?? null)) }]),
  ],
  [
    'a workbook with date cells and padded numbers',
    workbookOf([{ rows: [FIELDS, ...withCells(TABLE)] }]),
  ],
  [
    'the same in the 1904 system',
    workbookOf([{ rows: [FIELDS, ...withCells(TABLE)] }], { startsIn1904: true }),
  ],
])('%s gives the same people', async (_, content) => {
  expect(await read(content)).toEqual({
    exitCode: 0,
    created: 4,
    updated: 0,
    unchanged: 0,
    people: peopleOf(TABLE),
    errors: [],
  });
});

test('random rosters in random dialects read back equal', async () => {
  const word = (letters: string) =>
    fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength: 8 });
  const words = (letters: string) =>
    fc.array(word(letters), { minLength: 1, maxLength: 3 }).map((parts) => parts.join(' '));
  const name = words('aeNRñÑáÉüçã');
  const text = fc.option(words('abZ9ñÓ€,;"|/&<'));
  const day = fc
    .date({ min: new Date('1940-01-01'), max: new Date('2008-12-31'), noInvalidDate: true })
    .map((date) => date.toISOString().slice(0, 10));

  const roster = fc
    .uniqueArray(
      fc.tuple(
        fc.stringMatching(/^[0-9]{3,12}$|^[B-Z][0-9A-D]{2,8}$/),
        name,
        name,
        fc.boolean(),
        text,
        text,
        fc.option(day),
      ),
      {
        minLength: 1,
        maxLength: 12,
        selector: ([number]) => number,
      },
    )
    .map((rows) =>
      rows.map((row) => row.with(3, row[3] ? `${row[0].toLowerCase()}@example.test` : null)),
    );

  const dialect = fc.record({
    form: fc.constantFrom('utf-8', 'windows-1252', 'utf-16le', 'utf-16be', 'xlsx'),
    delimiter: fc.constantFrom(',', ';', '\t'),
    record_delimiter: fc.constantFrom('\n', '\r\n', '\r'),
    quoted: fc.boolean(),
    isMarked: fc.boolean(),
    headings: fc.constantFrom(...HEADINGS),
    shouts: fc.boolean(),
    order: fc.shuffledSubarray([...FIELDS.keys()], { minLength: FIELDS.length }),
    titles: fc.subarray([['Personal activo'], [], ['Empresa:', 'Acme, S. A.'], []]),
    dates: fc.constantFrom(
      (iso) => iso,
      dayFirst,
      (iso) => dayFirst(iso)?.replace(/\b0/g, ''),
    ),
  });

  function write(rows, { form, headings, shouts, order, titles, dates, isMarked, ...options }) {
    const header = headings.map((heading) => (shouts ? heading.toUpperCase() : heading));
    const body = form === 'xlsx' ? withCells(rows) : mapColumn(rows, 6, dates);
    const table = [
      ...titles,
      ...[header, ...body].map((row) => order.map((column) => row[column])),
    ];

    return form === 'xlsx'
      ? workbookOf([{ rows: table }], { startsIn1904: isMarked })
      : iconv.encode(stringify(table, options), form, { addBOM: isMarked });
  }

  await fc.assert(
    fc.asyncProperty(roster, dialect, async (rows, style) => {
      const { people, errors } = await read(write(rows, style));

      expect({ people, errors }).toEqual({ people: peopleOf(rows), errors: [] });
    }),
    { seed: 2026, numRuns: 100 },
  );
});

test('each fault is named by its row, as a spreadsheet numbers it, and by its cause', async () => {
  const result = await read(
    csv(
      `${HEADER},birthday`,
      '1001,Ana,Ríos,ana@example.test,"Dos\nlíneas",',
      'A1001,Otra,Ríos,otra@example.test,,',
      '1003,Sin,Arroba,sin.example.test,,',
      '1004,Mal,Fechada,,,1991-02-29',
      '',
      '1.23E+11,Número,Largo,,,',
      '1006,Eco,Ríos,ANA@example.test,,',
      '1007,,Ríos,,,2099-01-01',
      '1008,Luz,Ríos,,#N/A,01/02/90',
      '1009,Luz,Ríos,,LogÃ\u00adstica Ã©,',
      '1010,Luz,Ríos,,Ventas,,Norte',
    ),
  );

  expect(faultsOf(result)).toEqual([
    [3, 'employee_number', 'employee_number_repeated'],
    [4, 'email', 'email_format'],
    [5, 'birthday', 'cell_not_a_day'],
    [7, 'employee_number', 'number_rounded'],
    [8, 'email', 'email_repeated'],
    [9, 'name', 'required'],
    [9, 'birthday', 'birthday_in_future'],
    [10, 'area', 'cell_formula_error'],
    [10, 'birthday', 'cell_not_a_day'],
    [11, 'area', 'cell_garbled'],
    [12, null, 'row_too_wide'],
  ]);
  expect(result.errors[0].message).toContain('row 2');
  expect(result.errors[3].message).toContain('1.23E+11');
  expect(result.exitCode).toBe(1);
});

test('surnames in two columns are joined, and only the file’s own columns are reported', async () => {
  const { people } = await read(
    csv(
      'Materno;Apellidos;Ap. Paterno;Nombre;Nómina',
      'Paz;Ríos Paz;Ríos;Ana;1001',
      ';Luna;Luna;Eva;1002',
    ),
  );

  expect(people).toEqual([
    { employee_number: '1001', name: 'Ana', surname: 'Ríos Paz' },
    { employee_number: '1002', name: 'Eva', surname: 'Luna' },
  ]);
});

describe('slashed dates', () => {
  const born = (...days: string[]) =>
    csv(
      'legajo,nombre,apellido,nacimiento',
      ...days.map((day, at) => `${1001 + at},Ana,Ríos,${day}`),
    );
  const birthdays = ({ people }) => people.map(({ birthday }) => birthday);

  test.each([
    [['01/02/1990', '03/04/1990'], ['1990-02-01', '1990-04-03'], 'day-first', false],
    [['01/02/1990', '13/04/1990'], ['1990-02-01', '1990-04-13'], 'day-first', true],
    [['01/02/1990', '4/13/1990 0:00'], ['1990-01-02', '1990-04-13'], 'month-first', true],
    [['1990-01-02'], ['1990-01-02'], null, false],
  ])(
    '%j are %j, and the preview says how they were read',
    async (typed, days, date_order, is_order_proven) => {
      expect(birthdays(await read(born(...typed)))).toEqual(days);
      expect((await scene.upload(born(...typed))).findings).toMatchObject({
        date_order,
        is_order_proven,
      });
    },
  );

  test('month first can be asked for, but not against what the file shows', async () => {
    expect(birthdays(await read(born('01/02/1990'), { monthFirst: true }))).toEqual(['1990-01-02']);
    expect(birthdays(await read(born('01/02/1990', '13/02/1990'), { monthFirst: true }))[0]).toBe(
      '1990-02-01',
    );
  });

  test('a file that mixes both orders is refused whole, with a row of each', async () => {
    const result = await read(born('13/04/1990', '01/02/1990', '04/14/1990'), { skipErrors: true });

    expect(result).toMatchObject({
      exitCode: 1,
      people: [],
      errors: [{ code: 'sheet_mixed_dates' }],
    });
    expect(result.errors[0].message).toContain('13/04/1990 in row 2 and 04/14/1990 in row 4');
  });
});
