import { sql, type Updateable } from 'kysely';

import type { PlanState } from '@contract/rules/premium';

import { isAnyOf } from '../../db/lists';
import type { Tables } from '../../db/tables';
import type { Tx } from '../../db/tx';
import { domainEvent } from '../../events';
import { idsOf } from '../../ids';
import type { Routine } from '../../jobs/routine';

// The only code that moves a plan from one state to another.

export const plansChanged = domainEvent<{ state: PlanState; personIds: number[] }>();

type Change = Updateable<Tables['plans']> & { state: PlanState };

export const selectPlans = ({ db }: Tx) => db.selectFrom('plans').select('plans.id');

/** Changes those of some plans that are still in the state `from`, and returns their ids. */
export async function movePlans(
  tx: Tx,
  plans: ReturnType<typeof selectPlans>,
  from: PlanState,
  change: Change,
): Promise<number[]> {
  const moved = await tx.db
    .updateTable('plans')
    .set(change)
    .where('id', 'in', plans)
    .where('state', '=', from)
    .returning(['id', 'person_id'])
    .execute();

  await plansChanged.emit(tx, {
    state: change.state,
    personIds: moved.map(({ person_id }) => person_id),
  });

  return idsOf(moved);
}

export const plansOf = (tx: Tx, personIds: number[]) =>
  selectPlans(tx).where(isAnyOf('person_id', personIds));

export function expire(tx: Tx, plans = selectPlans(tx)): Promise<number[]> {
  return movePlans(tx, plans.where('ends_on', '<', tx.today), 'active', { state: 'ended' });
}

export const expirePlans: Routine = {
  name: 'expire-plans',
  periodOf: ({ today }) => today,
  run: async (tx) => void (await expire(tx)),
};

/** Leaves each person with a plan that runs until a day, whatever they had. Returns the plans' ids. */
export async function runUntil(tx: Tx, personIds: number[], endsOn: string): Promise<number[]> {
  await expire(tx, plansOf(tx, personIds));

  const running = { state: 'active', starts_on: tx.today, ends_on: endsOn } as const;

  const plans = await tx.db
    .insertInto('plans')
    .values(personIds.map((id) => ({ ...running, person_id: id, requested_at: tx.now })))
    .onConflict((clash) =>
      clash
        .expression(sql`tenant_id, person_id`)
        .where(sql<boolean>`state in ('requested', 'active')`)
        .doUpdateSet({ ...running, starts_on: sql`coalesce(plans.starts_on, ${tx.today})` }),
    )
    .returning('id')
    .execute();

  await plansChanged.emit(tx, { state: 'active', personIds });

  return idsOf(plans);
}
