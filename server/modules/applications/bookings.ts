import { type InferResult, sql } from 'kysely';

import type { BookingState } from '@contract/rules/shifts';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { type BookingMove, bookingsMoved, type Reason } from './events';

// The only code that writes where bookings stand. Every caller holds the lock of the activities.

export function selectBookings({ db, now }: Tx) {
  return db
    .selectFrom('bookings')
    .innerJoin('applications', 'applications.id', 'bookings.application_id')
    .innerJoin('slots', 'slots.id', 'bookings.slot_id')
    .innerJoin('activities', 'activities.id', 'slots.activity_id')
    .select(['application_id', 'slot_id', 'state', 'line_number', 'is_dropped', 'attendance'])
    .select(['applications.activity_id', 'applications.person_id', 'applications.status'])
    .select([
      sql<number>`coalesce(booked_with, applications.id)`.as('party'),
      // A seat in a shift that is over stays, whatever becomes of its application.
      sql<boolean>`has_slots and state = 'seated' and slots.ends_at <= ${now}`.as('is_history'),
    ])
    .orderBy('bookings.id');
}

export type Booking = InferResult<ReturnType<typeof selectBookings>>[number];

export const bookingsOf = (tx: Tx, applicationIds: number[]) =>
  selectBookings(tx).where(isAnyOf('application_id', applicationIds)).execute();

export const isHeld = ({ state }: { state: BookingState }) => state !== 'released';

export interface Placement {
  application_id: number;
  slot_id: number;
  state: BookingState;
  line_number: number | null;
  is_dropped?: boolean;
}

/** Creates or changes bookings, in one statement however many they are. */
export async function place(tx: Tx, placements: Placement[], reason: Reason): Promise<void> {
  if (placements.length === 0) return;

  const { rows } = await sql<BookingMove>`
    with placed as (
      insert into bookings (application_id, slot_id, state, line_number, is_dropped, booked_at)
      select application_id, slot_id, state, line_number, coalesce(is_dropped, false), ${tx.now}
      from jsonb_populate_recordset(null::bookings, ${JSON.stringify(placements)})
      on conflict (tenant_id, application_id, slot_id) do update
      set state = excluded.state, line_number = excluded.line_number, is_dropped = excluded.is_dropped,
        party_size = case bookings.state when 'released' then 1 else bookings.party_size end,
        -- The promised time for an answer starts on booking, and again on leaving the line.
        booked_at = case when bookings.state in ('released', 'waiting') and bookings.state <> excluded.state
          then excluded.booked_at else bookings.booked_at end
      returning id, application_id, slot_id, state)
    select placed.id, placed.application_id as "applicationId", placed.slot_id as "slotId",
      person_id as "personId", activity_id as "activityId", previous.state as "from", placed.state as "to"
    from placed
    -- The limit keeps the planner from hashing every application for the sake of one.
    cross join lateral (
      select person_id, activity_id from applications where id = placed.application_id limit 1) as application
    left join bookings as previous on previous.id = placed.id
    where previous.state is distinct from placed.state`.execute(tx.db);

  if (rows.length > 0) await bookingsMoved.emit(tx, { byId: null, ...reason, moves: rows });
}

export const released = ({ application_id, slot_id }: Booking): Placement => ({
  application_id,
  slot_id,
  state: 'released',
  line_number: null,
});

/** Given up one by one: unlike those of a refused application, they never come back with it. */
export const dropped = (booking: Booking): Placement => ({
  ...released(booking),
  is_dropped: true,
});

/** Clears what people who left a shift left behind, before it is deleted. */
export async function forgetSlot({ db }: Tx, slotId: number): Promise<void> {
  await db
    .deleteFrom('bookings')
    .where('slot_id', '=', slotId)
    .where('state', '=', 'released')
    .execute();
}
