import { type Expression, sql } from 'kysely';

import { hasFlag } from '@contract/tenant';
import { fullName } from '@contract/text';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { forbidden } from '../../refusal';

type Person = Expression<unknown> | number | null;

/** It goes by the day, so that a late job gives nobody an extra one. */
export function holdsPlan({ tenant, today }: Tx, person: Person) {
  if (!hasFlag(tenant, 'premium')) return sql<boolean>`false`;

  return sql<boolean>`exists (
    select from plans where plans.person_id = ${person} and state = 'active' and ends_on >= ${today})`;
}

/** Whether a row of `activities` is closed to a person for want of the plan. */
export function isLockedFor(tx: Tx, person: Person) {
  if (!hasFlag(tx.tenant, 'premium')) return sql<boolean>`false`;

  return sql<boolean>`(activities.is_premium and not ${holdsPlan(tx, person)})`;
}

/** Refuses, by name, the first of these people to whom a premium activity is closed. */
export async function requirePlans(
  tx: Tx,
  activity: { is_premium: boolean },
  personIds: number[],
): Promise<void> {
  if (!activity.is_premium || !hasFlag(tx.tenant, 'premium')) return;

  const outsider = await tx.db
    .selectFrom('people')
    .select(['name', 'surname'])
    .where(isAnyOf('id', personIds))
    // A child comes on their guardian's plan.
    .where('kind', '!=', 'child')
    .where(({ not }) => not(holdsPlan(tx, sql.ref('people.id'))))
    .orderBy('sort_name')
    .executeTakeFirst();

  if (outsider) throw forbidden('person_needs_plan', { name: fullName(outsider) });
}
