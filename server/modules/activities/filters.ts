import { type Expression, sql, type SqlBool } from 'kysely';

import type { Permission } from '@contract/permissions';
import { wordsOf } from '@contract/text';

import type { Actor } from '../../actor';
import { containsWords } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { matchesPerson } from '../people';
import { requireManaged } from './access';

// Filters for the back-office lists whose rows join `people` and `activities`.

/** Narrows to one activity, refusing one that is out of reach instead of showing it empty. */
export async function matchesActivityFilter(
  tx: Tx,
  actor: Actor,
  permission: Permission,
  activityId: number | undefined,
): Promise<Expression<SqlBool>> {
  if (activityId === undefined) return sql`true`;

  await requireManaged(tx, actor, permission, [activityId]);

  return sql`activities.id = ${activityId}`;
}

/** Named by the list's own columns, each half can use an index, and a total needs no join. */
export function matchesPersonOrActivity(
  search = '',
  { person, activity } = { person: 'people.id', activity: 'activities.id' },
): Expression<SqlBool> {
  if (wordsOf(search).length === 0) return sql`true`;

  return sql`(${matchesPerson(person, search)} or ${sql.ref(activity)} = any(array(
    select id from activities where ${containsWords('search_text', search)})))`;
}
