import { readdirSync, readFileSync } from 'node:fs';

import { BASE_LANGUAGE } from '@contract/locales';
import { packagePath } from '@server/paths';

import { messagesOf, NAMESPACES } from '../support/wording';

const SOURCES = ['contract', 'server', 'src'].flatMap((folder) =>
  readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => readFileSync(packagePath(folder, file), 'utf8')),
);

const WORDS = new Set(SOURCES.join().match(/\w+/g));

/** Any file may use these without naming them. */
const IMPLICIT = ['common', 'errors', 'refusals'];

const QUOTED = /['"]([\w.:-]+)['"]/g;
const TEMPLATE = /(\bt\()?`((?:[\w.:-]|\$\{[^}`]*\})+)`/g;
const BLANK = /\$\{.*?\}/g;

/** `status.${status}` as a pattern. With nothing but blanks, a template counts only inside `t()`. */
const patternsIn = (code: string, prefix: string) =>
  Array.from(code.matchAll(TEMPLATE))
    .filter(([, isAsked, template]) => isAsked || /\w/.test(template.replace(BLANK, '')))
    .map(([, , template]) => template.replace(prefix, '').replace(BLANK, '*'))
    .map(
      (template) => new RegExp(`^${template.replaceAll('.', '\\.').replaceAll('*', '([^.]+)')}$`),
    );

/** A key is in use if a file that names its namespace spells it out, or builds it from known words. */
function usesOf(namespace: string): (key: string) => boolean {
  const prefix = `${namespace}:`;
  const naming = new RegExp(`['\`]${namespace}[':]`);
  const code = SOURCES.filter(
    (source) => IMPLICIT.includes(namespace) || naming.test(source),
  ).join();

  const spelled = new Set(Array.from(code.matchAll(QUOTED), ([, key]) => key.replace(prefix, '')));
  const patterns = patternsIn(code, prefix);
  const isKnown = (part: string) => part.match(/\w+/g).every((word) => WORDS.has(word));

  return (key) =>
    spelled.has(key) || patterns.some((each) => each.exec(key)?.slice(1).every(isKnown));
}

test(`every message of ${BASE_LANGUAGE} is used, and so every translation`, () => {
  const uses = new Map();

  const unused = NAMESPACES.flatMap((file) => {
    const namespace = file.replace(/(-\w+)?\.json$/, '');
    if (!uses.has(namespace)) uses.set(namespace, usesOf(namespace));

    return Object.keys(messagesOf(BASE_LANGUAGE, file))
      .filter((key) => ![key, key.replace(/_(zero|one|many|other)$/, '')].some(uses.get(namespace)))
      .map((key) => `${file} ${key}`);
  });

  expect(unused).toEqual([]);
});
