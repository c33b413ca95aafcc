import { readdirSync } from 'node:fs';

import { BASE_LANGUAGE, LOCALES } from '@contract/locales';
import { packagePath } from '@server/paths';

import { messagesOf, NAMESPACES } from '../support/wording';

const VARIANTS = LOCALES.filter((locale) => locale.startsWith(`${BASE_LANGUAGE}-`));
const TRANSLATIONS = LOCALES.filter((locale) => !VARIANTS.includes(locale));

/** For each key, the values and the markup that its message takes. */
const placeholdersOf = (messages: Record<string, string>) =>
  Object.fromEntries(
    Object.entries(messages).map(([key, text]) => [
      key,
      [...new Set(text.match(/\{\{.*?\}\}|<\/?\w+\s*\/?>/g))].sort(),
    ]),
  );

test('there is a folder for each language, with no namespace that the base lacks', () => {
  const folders = readdirSync(packagePath('i18n'), { withFileTypes: true }).filter((entry) =>
    entry.isDirectory(),
  );

  expect(folders.map(({ name }) => name).sort()).toEqual([BASE_LANGUAGE, ...LOCALES].sort());
  for (const locale of LOCALES)
    expect(NAMESPACES).toEqual(expect.arrayContaining(readdirSync(packagePath('i18n', locale))));
});

describe.each(NAMESPACES)('%s', (namespace) => {
  const base = messagesOf(BASE_LANGUAGE, namespace);

  test.each(TRANSLATIONS)(
    '%s has exactly the keys of the base, with the same placeholders',
    (locale) => {
      expect(placeholdersOf(messagesOf(locale, namespace))).toEqual(placeholdersOf(base));
    },
  );

  test.each(VARIANTS)('%s holds only real differences from the base', (locale) => {
    const messages = messagesOf(locale, namespace);

    expect(placeholdersOf(base)).toMatchObject(placeholdersOf(messages));
    expect(Object.keys(messages).filter((key) => messages[key] === base[key])).toEqual([]);
  });

  test('no message is blank', () => {
    const blank = [BASE_LANGUAGE, ...LOCALES].flatMap((locale) =>
      Object.entries(messagesOf(locale, namespace)).flatMap(([key, text]) =>
        text.trim() === '' ? `${locale} ${key}` : [],
      ),
    );

    expect(blank).toEqual([]);
  });

  test('a plural has both of its forms', () => {
    const keysEndingIn = (suffix: string) =>
      Object.keys(base).flatMap((key) =>
        key.endsWith(suffix) ? key.slice(0, -suffix.length) : [],
      );

    expect(keysEndingIn('_other')).toEqual(expect.arrayContaining(keysEndingIn('_one')));
  });
});
