import { type Expression, sql, type SqlBool } from 'kysely';

import { wordsOf } from '@contract/text';

const LAST_CHARACTER = '\u{10FFFF}';

/**
 * Whether each word of a search begins a word of a person's name, email or number. It compares
 * ranges, because under row-level security LIKE and full-text search use no index.
 */
export function matchesPerson(idColumn: string, search: string): Expression<SqlBool> {
  const matches = wordsOf(search).map(
    (word) =>
      sql`select person_id from person_words where word >= ${word} and word < ${word + LAST_CHARACTER}`,
  );

  if (matches.length === 0) return sql`true`;

  return sql`${sql.ref(idColumn)} = any(array(${sql.join(matches, sql` intersect `)}))`;
}

export function isActiveOn(person: { last_active_day: string | null }, day: string): boolean {
  return person.last_active_day === null || person.last_active_day > day;
}
