import { type InferResult, sql } from 'kysely';

import type { Tx } from '../../db/tx';

/** Whether a row of `slots`, joined to its activity, has been called off. */
const isCalledOff = sql<boolean>`(slots.cancelled_at is not null or activities.cancelled_at is not null)`;

/** `isAppointment`, for a row of `slots` joined to its activity. */
export const isAppointedSlot = sql<boolean>`(activities.has_slots or not activities.continuous_activity)`;

const isSeated = sql<boolean>`coalesce(bookings.state = 'seated', false)`;

// A booking counts a change only when it takes or loses its seat.
const wasEverSeated = sql<boolean>`(${isSeated} or bookings.calendar_changes > 0)`;

const sequence = sql<number>`
  activities.calendar_changes + slots.calendar_changes + coalesce(bookings.calendar_changes, 0)`;

/** Every slot with a time, as an event, with the booking that a person has in it, if any. */
export function selectEvents({ db }: Tx, personId: number | null) {
  return db
    .selectFrom('slots')
    .innerJoin('activities', 'activities.id', 'slots.activity_id')
    .leftJoin('locations', 'locations.id', 'slots.location_id')
    .leftJoin('applications', (join) =>
      join
        .onRef('applications.activity_id', '=', 'activities.id')
        .on('applications.person_id', '=', personId),
    )
    .leftJoin('bookings', (join) =>
      join
        .onRef('bookings.application_id', '=', 'applications.id')
        .onRef('bookings.slot_id', '=', 'slots.id'),
    )
    .select(['slots.id', 'slots.activity_id', 'slots.title as slot_title'])
    .select(['slots.starts_at', 'slots.ends_at'])
    .select(['activities.title', 'activities.short_description', 'activities.modality'])
    .select(['locations.address', 'locations.latitude', 'locations.longitude'])
    .select([sequence.as('sequence'), isSeated.as('isSeated'), isCalledOff.as('isCancelled')])
    .where(isAppointedSlot)
    .where('slots.starts_at', 'is not', null)
    .where('slots.ends_at', 'is not', null)
    .orderBy('slots.starts_at')
    .orderBy('slots.id');
}

export type SlotEvent = InferResult<ReturnType<typeof selectEvents>>[number];

/** A person's seats, and those that they have lost, which their calendar must hear about. */
export const selectCommitments = (tx: Tx, personId: number) =>
  selectEvents(tx, personId).where(wasEverSeated);

/** For whoever held it, a seat that is gone is a cancelled event. */
export const asCommitment = (event: SlotEvent): SlotEvent => ({
  ...event,
  isCancelled: event.isCancelled || !event.isSeated,
});
