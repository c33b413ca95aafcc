import { type Expression, sql, type SqlBool } from 'kysely';

import { wordsOf } from '@contract/text';

/** `containsWords` for a short table, whose columns are not stored folded and are folded as they are read. */
export function hasWordsIn(columns: string[], search = ''): Expression<SqlBool> {
  const text = sql`concat_ws(' ', ${sql.join(columns.map((column) => sql.ref(column)))})`;
  const folded = sql`regexp_replace(
    lower(normalize(${text}, nfd) collate "und-x-icu"), '[\\u0300-\\u036f]', '', 'g')`;
  const tests = wordsOf(search).map((word) => sql`strpos(${folded}, ${word}) > 0`);

  return sql`(${sql.join([sql`true`, ...tests], sql` and `)})`;
}
