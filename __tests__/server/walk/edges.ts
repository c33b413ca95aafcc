// Values at the edges of each type. A field is given those of them that its schema accepts.

import { day } from '../../support/server';

/** Every address is under `.test`, which never resolves. */
const TEXTS = [
  ...['', ' ', 'a', 'Ana', "D'Ávila", 'İß', '李', 'مرحبا', '🌱', '\u0301', '\u200b', '\u202eolah'],
  ...['dos\r\nlíneas', '\t\u0001\u007f', '\uffff', '%_\\', "'; --", '"', '=1+1', '(.*[', '../a'],
  ...['{{name}}', '$t(a)', '$&', '__proto__', 'constructor', 'null', '<p>Hola</p>', '<b><a href=x'],
  ...['0', '1', '-1', '007', '1.5', '1e3', '1,2', ',', '2147483648', '9'.repeat(20), 'A0123'],
  ...['2026-03', '0000-01', '9999-12', '2026-13', '+52 (55) 1234-5678', '#aa3300', 'USD', 'XXX'],
  ...['America/Cancun', 'UTC', 'Pacific/Kiritimati', 'Argentina', 'una frase larga y secreta'],
  ...['/', '/detail/7?a=%#b', 'https://example.test', 'http://ñ.example.test:8/%zz?a=<b>#"'],
  ...['alguien@example.test', "ñ.o'hara+1@ñ.example.test", `${'a'.repeat(240)}@example.test`],
];

const DAYS = [
  ...[-400, -7, -1, 0, 1, 7, 400].map(day),
  ...['1900-01-01', '1969-12-31', '2022-10-30', '2024-02-29', '2038-01-19', '2199-12-31'],
];

const TIMES = [
  '09:00:00-06:00',
  '00:00:00+14:00',
  '23:59:59.999-12:00',
  '12:00Z',
  '00:00:00+23:59',
];

const NUMBERS = [0, 1, -1, 2, 0.25, 0.1, 1e-9, 7.75, 24, 100, 2026, 32_768];

/** Letters in no order, which a database cannot compress to fit an index. */
const scrambled = (length: number) =>
  Array.from({ length }, (_, index) =>
    String.fromCodePoint(0x20000 + (((index + 1) ** 2 * 7919) % 40_000)),
  ).join('');

/** `ﷺ` unfolds into eighteen letters. No text is so long that the body would be refused for its size. */
function longTexts(maxLength = 100) {
  const length = Math.min(maxLength, 10_000);

  return ['x'.repeat(length), '9'.repeat(length), 'ﷺ'.repeat(length), scrambled(length)];
}

function listsOf({ description = '' }) {
  const names = /^Comma-separated, from: (.*)/.exec(description)?.[1].split(', ');

  return names && [...names, names.join(','), `${names[0]};${names[0]}`, ''];
}

export function edgesOf(schema): unknown[] {
  const types = [schema.type].flat();

  if (schema.enum) return schema.enum;
  if (schema.format === 'date') return DAYS;
  if (schema.format === 'date-time')
    return DAYS.flatMap((each) => TIMES.map((time) => `${each}T${time}`));

  return (
    listsOf(schema) ??
    types.flatMap(
      (type) =>
        ({
          string: [...TEXTS, ...longTexts(schema.maxLength)],
          boolean: [true, false],
          null: [null],
        })[type] ?? [...NUMBERS, schema.minimum ?? 0, schema.maximum ?? 0],
    )
  );
}
