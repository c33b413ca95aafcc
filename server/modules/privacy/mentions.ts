import { sql } from 'kysely';

import { fold } from '@contract/text';

import type { Tx } from '../../db/tx';
import type { Subject } from '../../personal-data';
import { mentionColumns } from './rules';

const REDACTED = '[…]';

// Letters are spelled out, because what PostgreSQL takes for one, or for its capital, varies with its locale.
const LATIN = Array.from({ length: 0x250 }, (_, code) => String.fromCodePoint(code));
const WORD = '0-9A-Za-zÀ-ÖØ-öø-ɏ';

// JSON is searched as text, where a line break is a backslash and a letter.
const BREAK = String.raw`\\[nrt]`;
const START = String.raw`(?:(?<![${WORD}\\])|(?<=${BREAK}))`;
const GAP = String.raw`(?:[\s\u00a0,.'’()_-]|&nbsp;|${BREAK}){1,3}`;

// Accents that were typed apart from their letter, and the mark that sorts ñ after n.
const MARKS = String.raw`[\u0300-\u036f~]*`;

function anyFormOf(letter: string): string {
  const capital = letter.toUpperCase();
  const forms = LATIN.filter((each) => fold(each) === fold(letter));

  return `[${[...new Set([letter, letter.toLowerCase(), ...capital, ...forms])].join('')}]${MARKS}`;
}

const wordsIn = (text: string) => text.normalize('NFC').match(/[\p{L}\p{N}]+/gu) ?? [];

const patternOfWords = (words: string[]) =>
  words.map((word) => Array.from(word, anyFormOf).join('')).join(GAP);

const patternOfEmail = (email: string) =>
  Array.from(email, (sign) => (/[\p{L}\p{N}]/u.test(sign) ? anyFormOf(sign) : `\\${sign}`)).join(
    '',
  );

/**
 * Matches the email, and the whole name with either half first, whatever the case and accents. One word
 * alone is left: it could be anyone, a flower or a town.
 */
function patternOf({ name, surname, emails }: Subject): string | undefined {
  const [given, family] = [wordsIn(name), wordsIn(surname)];
  const isTelling = given.length + family.length > 1 && /\p{L}/u.test(name + surname);

  const names = isTelling
    ? [
        [...given, ...family],
        [...family, ...given],
      ]
    : [];
  const forms = [...emails.map(patternOfEmail), ...names.map(patternOfWords)];

  return forms.length > 0 ? forms.join('|') : undefined;
}

/** Takes a person's name and email out of everything that anyone typed. */
export async function redactMentions({ db }: Tx, subject: Subject): Promise<void> {
  const pattern = patternOf(subject);
  if (!pattern) return;

  // Looking around is slow, so it is kept for the few rows that match without it.
  const asWholeWords = `${START}(?:${pattern})(?![${WORD}])`;

  const { rows: jsonColumns } = await sql<{ name: string }>`
    select table_name || '.' || column_name as name from information_schema.columns
    where table_schema = current_schema() and data_type in ('json', 'jsonb')`.execute(db);

  for (const [table, columns] of mentionColumns()) {
    for (const name of columns) {
      const column = sql.ref(name);
      const isJson = jsonColumns.some((each) => each.name === `${table}.${name}`);

      await sql`
        update ${sql.table(table)}
        set ${column} = regexp_replace(
          ${column}::text, ${asWholeWords}, ${REDACTED}, 'g'
        )::${sql.raw(isJson ? 'jsonb' : 'text')}
        where ${column}::text ~ ${pattern}`.execute(db);
    }
  }
}
