import { type InferResult, sql } from 'kysely';

import type { Shift } from '@contract/api/checkin';

import { type Actor, personIdOf, requireScope } from '../../actor';
import type { Tx } from '../../db/tx';
import { forbidden, found } from '../../refusal';
import { inScope } from '../activities';

/** The slot's own place, or else the activity's first. */
const address = sql<string>`coalesce((
  select address from locations where activity_id = activities.id
  order by locations.id is distinct from slots.location_id, position limit 1), '')`;

export function selectShifts({ db }: Tx) {
  return db
    .selectFrom('slots')
    .innerJoin('activities', 'activities.id', 'slots.activity_id')
    .select(['slots.id', 'slots.activity_id', 'slots.title', 'slots.starts_at', 'slots.ends_at'])
    .select(['activities.title as activity_title', address.as('address')]);
}

export function presentShift(row: InferResult<ReturnType<typeof selectShifts>>[number]): Shift {
  return {
    ...row,
    starts_at: row.starts_at?.toISOString() ?? null,
    ends_at: row.ends_at?.toISOString() ?? null,
  };
}

export const isLedBy = (actor: Actor) => sql<boolean>`
  slots.id in (select slot_id from slot_leads where person_id = ${personIdOf(actor)})`;

/** A slot whose list the actor may keep: as one of its leads, or as a manager of its activity. */
export async function loadLedShift(tx: Tx, actor: Actor, id: number) {
  requireScope(tx.tenant, actor, 'shifts.lead');

  const isManaged = inScope(tx, actor, 'shifts.lead', 'activities.id');

  const shift = await selectShifts(tx)
    .select(['activities.cancelled_at', 'slots.cancelled_at as slot_cancelled_at'])
    .select(['activities.automate_hours_calculation', 'activities.is_premium'])
    .select(sql<boolean>`${isLedBy(actor)} or ${isManaged}`.as('isLed'))
    .where('slots.id', '=', id)
    .executeTakeFirst()
    .then(found);

  if (!shift.isLed) throw forbidden('not_your_shift');

  return shift;
}

export type LedShift = Awaited<ReturnType<typeof loadLedShift>>;
