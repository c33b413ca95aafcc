import { type InferResult, sql } from 'kysely';

import type { Permission } from '@contract/permissions';
import { ACCEPTED_STATUSES, WITHDRAWN_STATUSES } from '@contract/rules/applications';
import { LIVE_STATES } from '@contract/rules/hours';
import { outcomeRefusal } from '@contract/rules/outcomes';
import { fullName } from '@contract/text';

import type { Actor } from '../../actor';
import { isAnyOf } from '../../db/lists';
import { lockPerson } from '../../db/locks';
import type { Tx } from '../../db/tx';
import { conflict, foundAll } from '../../refusal';
import { lockManagedActivities } from '../activities';

/** Whether a row of `applications` withdrew from a series after a shift that it did not miss, on `day` if given. */
const leftAfterShift = ({ tenant }: Tx, day?: string) => sql<boolean>`(
  applications.status = any(${WITHDRAWN_STATUSES}) and activities.has_slots and exists (
    select from bookings as kept join slots as shift on shift.id = kept.slot_id
    where kept.application_id = applications.id
      and coalesce(kept.attendance = 'attended', kept.state = 'seated')
      and coalesce(${day ?? null}::date between (shift.starts_at at time zone ${tenant.time_zone})::date
        and (shift.ends_at at time zone ${tenant.time_zone})::date, true)))`;

/** Whether a row of `applications` holds a seat, or held one in a shift before withdrawing. */
export const hasPart = (tx: Tx, day?: string) =>
  sql<boolean>`(applications.status = any(${ACCEPTED_STATUSES}) or ${leftAfterShift(tx, day)})`;

/** Bookings, as their application, with all that decides which hours they can earn. */
function selectBookings({ db }: Tx) {
  return db
    .selectFrom('applications')
    .innerJoin('bookings', 'bookings.application_id', 'applications.id')
    .innerJoin('slots', 'slots.id', 'bookings.slot_id')
    .innerJoin('activities', 'activities.id', 'applications.activity_id')
    .innerJoin('people', 'people.id', 'applications.person_id')
    .select([
      'applications.id',
      'applications.person_id',
      'applications.activity_id',
      'applications.status',
    ])
    .select(['people.name', 'people.surname', 'bookings.slot_id', 'bookings.attendance'])
    .select(['slots.starts_at', 'slots.ends_at', 'slots.cancelled_at as slot_cancelled_at'])
    .select([
      'activities.estimated_minutes',
      'activities.automate_hours_calculation',
      'activities.cancelled_at',
      'activities.starts_at as activity_from',
    ]);
}

export type Seat = InferResult<ReturnType<typeof selectBookings>>[number];

/** One row for each slot in which someone has a seat. */
export const selectBookedSeats = (tx: Tx) =>
  selectBookings(tx).where('bookings.state', '=', 'seated');

/** The booking that says the most for its application: a no-show only where every seat was one. */
const bestBooking = sql<number>`(
  select own.id from bookings as own join slots as booked on booked.id = own.slot_id
  where own.application_id = applications.id
  order by own.attendance = 'attended' is not true, own.state <> 'seated',
    booked.cancelled_at is not null, own.attendance is not null, booked.starts_at, own.id
  limit 1)`;

/** One row for each application, however many slots it has booked. */
export const selectSeats = (tx: Tx) => selectBookings(tx).where('bookings.id', '=', bestBooking);

/** Refuses an activity in which nobody can have taken part. */
export function requireHeld(
  { today, tenant }: Tx,
  activity: Parameters<typeof outcomeRefusal>[0],
): void {
  const refusal = outcomeRefusal(activity, { today, timeZone: tenant.time_zone });

  if (refusal) throw conflict(refusal);
}

/** Refuses a slot in which nobody can have taken part. */
export function requireSlotHeld(
  tx: Tx,
  slot: Pick<Seat, 'starts_at' | 'cancelled_at' | 'slot_cancelled_at'>,
): void {
  if (slot.cancelled_at === null && slot.slot_cancelled_at !== null)
    throw conflict('shift_not_held');

  requireHeld(tx, { activity_from: slot.starts_at, cancelled_at: slot.cancelled_at });
}

/**
 * Applications with a part in activities that the actor manages and that have begun.
 * Lock order: activities, then people by ascending id, then entries.
 */
export async function lockManagedSeats(
  tx: Tx,
  actor: Actor,
  permission: Permission,
  ids: number[],
): Promise<Seat[]> {
  const query = selectSeats(tx)
    // A seat that outlasted a withdrawal can be marked again, whatever its mark is now.
    .select(sql<boolean>`(bookings.state = 'seated' or ${hasPart(tx)})`.as('hasSeat'))
    .where(isAnyOf('applications.id', ids))
    .orderBy('applications.person_id');
  const activityIds = foundAll(await query.execute(), ids).map(({ activity_id }) => activity_id);

  await lockManagedActivities(tx, actor, permission, activityIds);
  const seats = await query.execute();

  for (const seat of seats) {
    requireHeld(tx, seat);
    if (!seat.hasSeat) throw conflict('has_no_seat', { name: fullName(seat) });

    await lockPerson(tx, seat.person_id);
  }

  return seats;
}

/** Whether someone stayed away from every slot in which they had a seat. */
export const missedEverySlot = (applicationIdColumn: string) => sql<boolean>`coalesce((
  select bool_and(attendance is not distinct from 'no-show') from bookings
  where application_id = ${sql.ref(applicationIdColumn)}
    and (state = 'seated' or attendance is not null)), false)`;

/** Why hours cannot count for the person of a row of `applications` or `hour_entries`, if so. */
export const earningBar = (table: 'applications' | 'hour_entries') => sql<
  'was_cancelled' | 'was_no_show' | null
>`(
  select case
    when held.cancelled_at is not null then 'was_cancelled'
    when exists (
      select from applications as own
      where own.activity_id = held.id and own.person_id = ${sql.ref(`${table}.person_id`)}
        and ${missedEverySlot('own.id')}) then 'was_no_show'
  end from activities as held where held.id = ${sql.ref(`${table}.activity_id`)})`;

const hasOneSlot = sql<boolean>`(
  (select count(*) from slots where slots.activity_id = hour_entries.activity_id) = 1)`;

/** Whether attendance has paid a row of `applications` for the only slot, which leaves no day to claim. */
export const isFullyCredited = sql<boolean>`exists (
  select from hour_entries
  where hour_entries.activity_id = applications.activity_id
    and hour_entries.person_id = applications.person_id and hour_entries.source = 'attendance'
    and hour_entries.state = any(${LIVE_STATES}) and ${hasOneSlot})`;

/**
 * Whether a row of `hour_entries` pays for the same work as hours of a slot, or as those that are typed
 * for a day. Typed hours name no slot: they stand for the only one, or else for those of their day.
 */
export function isSameWork({
  slotId,
  activity_day: day,
}: {
  slotId?: number;
  activity_day: string;
}) {
  const isSameOccasion = sql<boolean>`(hour_entries.day = ${day} or ${hasOneSlot})`;

  return slotId === undefined
    ? isSameOccasion
    : sql<boolean>`coalesce(hour_entries.slot_id = ${slotId}, ${isSameOccasion})`;
}
