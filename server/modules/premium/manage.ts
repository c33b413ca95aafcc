import type { adminPremiumApi } from '@contract/api/admin/premium';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import { PLAN_LIMITS } from '@contract/rules/premium';
import { fullName } from '@contract/text';

import type { Actor } from '../../actor';
import { isAnyOf, isInList, ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { conflict, foundAll, invalid } from '../../refusal';
import { auditEach, type AuditEntry } from '../audit';
import { canHoldAccount, isActive, matchesPerson } from '../people';
import { movePlans, runUntil, selectPlans } from './changes';
import { lastDayOf, loadOffer } from './offer';
import { presentPlan } from './own';

type Api = typeof adminPremiumApi;

const SORTS = { name: 'people.sort_name', requested_at: 'requested_at', ends_on: 'ends_on' };

export async function listPlans(tx: Tx, _: Actor, input: InputOf<Api['list']>) {
  const query = tx.db
    .selectFrom('plans')
    .innerJoin('people', 'people.id', 'plans.person_id')
    .selectAll('plans')
    .select(['name', 'surname', 'email'])
    .where(isInList('state', input['filter[state]']))
    .where(matchesPerson('people.id', input['filter[search]'] ?? ''))
    .orderBy(ordering(SORTS, input.sort ?? '-requested_at', 'plans.id'));

  return presentPage(await paginate(query, input, PAGE_SIZES.rows), (row) => ({
    ...presentPlan(tx, row),
    person: { ...row, id: row.person_id },
  }));
}

async function record(tx: Tx, actor: Actor, kind: AuditEntry['kind'], planIds: number[]) {
  await auditEach(tx, actor, kind, planIds);

  return planIds.length;
}

/** The query comes wrapped, because Kysely refuses to be awaited. */
async function plansWithIds(tx: Tx, ids: number[]) {
  const plans = selectPlans(tx).where(isAnyOf('id', ids));
  foundAll(await plans.execute(), ids);

  return { plans };
}

export async function approve(tx: Tx, actor: Actor, { ids }: InputOf<Api['approve']>) {
  const { plans } = await plansWithIds(tx, ids);
  const days = { starts_on: tx.today, ends_on: lastDayOf(tx, await loadOffer(tx)) };
  const moved = await movePlans(tx, plans, 'requested', { state: 'active', ...days });

  return record(tx, actor, 'plan.approved', moved);
}

export async function decline(tx: Tx, actor: Actor, { ids, reason }: InputOf<Api['decline']>) {
  const { plans } = await plansWithIds(tx, ids);
  const moved = await movePlans(tx, plans, 'requested', { state: 'declined', reason });

  return record(tx, actor, 'plan.declined', moved);
}

export async function end(tx: Tx, actor: Actor, { ids }: InputOf<Api['end']>) {
  const { plans } = await plansWithIds(tx, ids);
  const running = plans.where('ends_on', '>=', tx.today);
  const moved = await movePlans(tx, running, 'active', { state: 'cancelled', ends_on: tx.today });

  return record(tx, actor, 'plan.ended', moved);
}

export async function grant(tx: Tx, actor: Actor, input: InputOf<Api['grant']>) {
  const { months } = PLAN_LIMITS;

  if (input.ends_on < tx.today || input.ends_on > lastDayOf(tx, { months }))
    throw invalid({ ends_on: { code: 'plan_day_out_of_range', values: { months } } });

  const people = await tx.db
    .selectFrom('people')
    .select(['id', 'name', 'surname', isActive(tx).as('isActive')])
    .where(isAnyOf('id', input.people))
    .where(canHoldAccount)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();

  const gone = foundAll(people, input.people).find((person) => !person.isActive);
  if (gone) throw conflict('person_inactive', { name: fullName(gone) });

  const personIds = idsOf(people);

  return record(tx, actor, 'plan.granted', await runUntil(tx, personIds, input.ends_on));
}
