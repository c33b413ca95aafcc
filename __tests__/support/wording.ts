import { existsSync, readdirSync, readFileSync } from 'node:fs';

import { BASE_LANGUAGE } from '@contract/locales';
import { packagePath } from '@server/paths';

/** The files of the base language. */
export const NAMESPACES = readdirSync(packagePath('i18n', BASE_LANGUAGE));

const flatten = (value, key = '') =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([name, inner]) =>
        flatten(inner, key ? `${key}.${name}` : name),
      )
    : [[key, value]];

export function messagesOf(locale: string, namespace: string): Record<string, string> {
  const path = packagePath('i18n', locale, namespace);

  return existsSync(path)
    ? Object.fromEntries(flatten(JSON.parse(readFileSync(path, 'utf8'))))
    : {};
}
