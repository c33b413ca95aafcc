import { sql } from 'kysely';

import { seatsLeft } from '@contract/rules/activities';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { conflict, found, type Refusal } from '../../refusal';
import { seatedInSlot } from '../activities';

/** The free seats and the line of each slot, kept up to date while several parties are placed. */
export interface Rooms {
  fits(slotId: number, seats: number): boolean;
  take(slotId: number, seats: number): void;
  nextInLine(slotId: number): number;
  refusalFor(slotId: number): Refusal;
}

export async function loadRooms({ db }: Tx, slotIds: number[]): Promise<Rooms> {
  const slots = await db
    .selectFrom('slots')
    .innerJoin('activities', 'activities.id', 'slots.activity_id')
    .select(['slots.id', 'slots.quota', 'activities.title', 'has_slots'])
    .select([
      seatedInSlot.as('occupied_quota'),
      sql<number>`(select coalesce(max(line_number), 0) from bookings where slot_id = slots.id)`.as(
        'last',
      ),
    ])
    .where(isAnyOf('slots.id', slotIds))
    .execute();

  const byId = new Map(slots.map((slot) => [slot.id, slot]));

  return {
    fits: (slotId, seats) => seatsLeft(found(byId.get(slotId))) >= seats,

    take(slotId, seats) {
      found(byId.get(slotId)).occupied_quota += seats;
    },

    nextInLine: (slotId) => (found(byId.get(slotId)).last += 1),

    refusalFor(slotId) {
      const { title, quota, has_slots } = found(byId.get(slotId));

      return conflict(has_slots ? 'not_enough_seats_in_slot' : 'not_enough_seats', {
        title,
        quota,
      });
    },
  };
}
