import { type Expression, sql, type SqlBool } from 'kysely';

import type { Permission } from '@contract/permissions';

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

export function matchesPersonOrActivity(search = ''): Expression<SqlBool> {
  return sql`(${matchesPerson('people.id', search)} or ${containsWords('activities.search_text', search)})`;
}
