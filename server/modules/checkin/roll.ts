import { sql } from 'kysely';

import type { Listed, Roll } from '@contract/api/checkin';
import { MAX_ROLL } from '@contract/rules/checkin';
import { LIVE_STATES, toHours } from '@contract/rules/hours';
import { presenceAfter, UNMARKED } from '@contract/rules/marks';
import { hasFlag } from '@contract/tenant';

import type { Actor } from '../../actor';
import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { conflict } from '../../refusal';
import { lastMarkedAt, loadHistories } from '../attendance';
import { selectBookedSeats } from '../hours';
import { passCoder } from './codes';
import { loadLedShift, presentShift } from './shifts';

const creditedMinutes = sql<number | null>`(
  select minutes from hour_entries
  where slot_id = slots.id and person_id = people.id and ${isAnyOf('hour_entries.state', LIVE_STATES)})`;

/** The people with a seat in a slot, by name: all of them, or those among `personIds`. */
export async function loadListed(tx: Tx, slotId: number, personIds?: number[]): Promise<Listed[]> {
  const seats = await selectBookedSeats(tx)
    .select(['people.area', 'bookings.party_size', creditedMinutes.as('minutes')])
    .where('slots.id', '=', slotId)
    .where(personIds ? isAnyOf('people.id', personIds) : sql.lit(true))
    .orderBy('people.sort_name')
    .orderBy('people.id')
    .limit(MAX_ROLL + 1)
    .execute();

  if (seats.length > MAX_ROLL) throw conflict('roll_too_long', { max: MAX_ROLL });

  const codeOf = await passCoder(tx);
  const histories = await loadHistories(
    tx,
    slotId,
    seats.map(({ person_id }) => person_id),
  );

  return seats.map(({ person_id, name, surname, area, attendance, party_size, minutes }) => {
    const history = histories.get(person_id) ?? [];

    return {
      ...(attendance === 'attended' ? presenceAfter(history) : UNMARKED),
      ...{ person_id, name, surname, area, attendance },
      pass_code: codeOf(slotId, person_id),
      is_walk_in: party_size === 0,
      marked_at: lastMarkedAt(history),
      hours: minutes && toHours(minutes),
    };
  });
}

export async function loadRoll(tx: Tx, actor: Actor, id: number): Promise<Roll> {
  const shift = await loadLedShift(tx, actor, id);

  return {
    ...presentShift(shift),
    entity_id: tx.tenant.id,
    cancelled_at: (shift.cancelled_at ?? shift.slot_cancelled_at)?.toISOString() ?? null,
    credits_hours: shift.automate_hours_calculation && hasFlag(tx.tenant, 'has_hours'),
    read_at: tx.now.toISOString(),
    people: await loadListed(tx, id),
  };
}
