import fc from 'fast-check';

import { answerProblem, QUESTION_TYPES, valuesOf, withOtherText } from '@contract/rules/questions';

import { forAll } from '../../support/properties';

const OTHER = { value: 'Otra', is_other_option: true };
const OPTIONS = [
  ...['Chica', 'Grande', 'Sí, claro'].map((value) => ({ value, is_other_option: false })),
  OTHER,
];

const asked = (type, isRequired = false) => ({ type, isRequired, options: OPTIONS });
const codeOf = (question, answer) => answerProblem(question, valuesOf(question, answer))?.code;

test.each(QUESTION_TYPES)('a blank %s answer is a problem only where one is required', (type) => {
  for (const answer of [undefined, { value: '' }, { value: ' \n' }]) {
    expect(codeOf(asked(type), answer)).toBeUndefined();
    expect(codeOf(asked(type, true), answer)).toBe('required');
  }
});

test.each([
  ['range', 5, undefined],
  ['range', 0, 'not_an_option'],
  ['url', 'https://example.test/a', undefined],
  ['url', 'javascript:alert(1)', 'link_format'],
  ['select', 'Sí, claro', undefined],
  ['select', 'Chica,Grande', 'not_an_option'],
  ['selectM', 'Chica, Grande', undefined],
  ['selectM', 'Chica,Enorme', 'not_an_option'],
])('a %s answered %j has the problem %s', (type, value, code) => {
  expect(codeOf(asked(type), { value })).toBe(code);
});

test('length counts characters as a person does', () => {
  expect(codeOf(asked('text'), { value: '🌳'.repeat(1000) })).toBeUndefined();
  expect(codeOf(asked('text'), { value: 'x'.repeat(1001) })).toBe('too_long');
});

test('any choice of options comes back as chosen, whatever is typed beside "other"', () => {
  forAll(fc.shuffledSubarray(OPTIONS), fc.string({ unit: 'grapheme' }), (options, typed) => {
    const values = options.map((option) =>
      option === OTHER ? withOtherText(option, typed) : option.value,
    );
    const answer = { value: values.join(','), values };

    expect(valuesOf(asked('selectM'), answer)).toEqual(values);
    expect(codeOf(asked('selectM'), answer)).toBeUndefined();
  });
});

test('an option counts once, and an empty list does not discard the joined value', () => {
  expect(valuesOf(asked('selectM'), { value: 'Chica,Chica' })).toEqual(['Chica']);
  expect(valuesOf(asked('selectM'), { value: 'Chica,Grande', values: [] })).toEqual([
    'Chica',
    'Grande',
  ]);
});
