import fc from 'fast-check';

import { fold, scrub, sortKey, wordsOf } from '@contract/text';

import { forAll } from '../support/properties';

const madeOf = (characters: string, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength: 1, maxLength });

test('searching compares words without accents or case, however they were typed', () => {
  expect(wordsOf('  José  NÚÑEZ jose ')).toEqual(['jose', 'nunez']);

  forAll(madeOf('aÁéÑñüçãZ ', 12), (text) => {
    expect(fold(text.normalize('NFD').toUpperCase())).toBe(fold(text));
  });
});

test('sort keys order words as Spanish collation does', () => {
  const { compare } = new Intl.Collator('es', { sensitivity: 'base' });
  const words = madeOf('aÁnNñÑoózü', 3);

  forAll(words, words, (one, other) => {
    const order = Buffer.compare(
      Buffer.from(sortKey(one.normalize('NFD'))),
      Buffer.from(sortKey(other)),
    );

    expect(order).toBe(Math.sign(compare(one, other)));
  });
});

test('opening marks do not decide the order', () => {
  expect(sortKey('¡Ándale!')).toBe(sortKey('andale!'));
});

test('scrubbing leaves no email behind', () => {
  forAll(madeOf('abñé09._+-', 20), madeOf('abñ09-', 10), (mailbox, domain) => {
    expect(scrub(`Falló con <${mailbox}@${domain}.com.mx> hoy`)).toBe('Falló con <:email> hoy');
  });
});

test.each([
  ['/password/reset/abc-123', '/password/reset/:token'],
  ['https://x.test/authentication/abc#top', 'https://x.test/authentication/:token#top'],
  ['/admin/hours?search=Ximena&page=2', '/admin/hours'],
  ['at run (/assets/main.js?v=3:10:20)', 'at run (/assets/main.js:10:20)'],
])('%s is scrubbed to %s', (text, scrubbed) => {
  expect(scrub(text)).toBe(scrubbed);
});
