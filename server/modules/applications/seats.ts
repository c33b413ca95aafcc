import { sql } from 'kysely';

import { CURRENT_STATUSES } from '@contract/rules/activities';
import {
  ACCEPTED_STATUSES,
  ApplicationStatus,
  isAccepted,
  isEnrolled,
  LIVE_STATUSES,
} from '@contract/rules/applications';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { conflict, found } from '../../refusal';
import { type Booking, bookingsOf, isHeld, place, type Placement, released } from './bookings';
import { applicationsMoved, type Cause } from './events';
import { groupsOf } from './groups';
import { loadRooms } from './rooms';

// Keeps bookings in step with their applications. Every caller holds the lock of the activities.

interface Change {
  ids: number[];
  status: ApplicationStatus;
  cause: Cause;
  /** Who did it to them, if not they themselves or the system. */
  byId?: number | null;
}

const idsIn = (
  rows: Pick<Placement, 'application_id' | 'state'>[],
  ...states: Booking['state'][]
) =>
  new Set(
    rows.flatMap(({ application_id, state }) => (states.includes(state) ? application_id : [])),
  );

/** Seats accepted applications wherever they fit, and lets them wait elsewhere. Each needs one seat. */
async function seatsFor(tx: Tx, ids: number[], bookings: Booking[]): Promise<Placement[]> {
  // Choosing someone who only waits takes them out of turn. Anyone else keeps their place in line.
  const outOfLine = idsIn(bookings, 'seated', 'requested');
  const wanted = bookings.filter(({ application_id, state }) =>
    state === 'waiting' ? !outOfLine.has(application_id) : state !== 'seated',
  );

  const seated = idsIn(bookings, 'seated');
  if (wanted.length === 0 && ids.every((id) => seated.has(id))) return [];

  const rooms = await loadRooms(
    tx,
    wanted.map(({ slot_id }) => slot_id),
  );

  const placements = groupsOf(wanted, ({ slot_id, party }) => `${slot_id} ${party}`).flatMap(
    (party): Placement[] => {
      const { slot_id, line_number } = found(party[0]);
      const fits = rooms.fits(slot_id, party.length);
      if (fits) rooms.take(slot_id, party.length);

      const standing = fits
        ? ({ state: 'seated', line_number: null } as const)
        : ({ state: 'waiting', line_number: line_number ?? rooms.nextInLine(slot_id) } as const);

      return party.map(({ application_id }) => ({ application_id, slot_id, ...standing }));
    },
  );

  for (const id of idsIn(placements, 'seated')) seated.add(id);

  const leftOut = ids.find((id) => !seated.has(id));
  if (leftOut === undefined) return placements;

  const full = wanted.find(({ application_id }) => application_id === leftOut);
  throw full ? rooms.refusalFor(full.slot_id) : conflict('application_has_no_slot');
}

async function placementsFor(tx: Tx, { ids, status }: Change, bookings: Booking[]) {
  if (isAccepted(status)) return seatsFor(tx, ids, bookings);

  const current = bookings.filter(({ is_history }) => !is_history);
  if (!isEnrolled(status)) return current.filter(isHeld).map(released);

  // Being looked at by a manager costs nobody their place in line.
  return current
    .filter(({ state }) => state === 'seated' || state === 'released')
    .map((booking): Placement => ({ ...released(booking), state: 'requested' }));
}

/** Returns the activities that it touched. */
export async function setStatus(tx: Tx, change: Change): Promise<number[]> {
  const { ids, status, cause, byId = null } = change;
  if (ids.length === 0) return [];

  const moved = await tx.db
    .updateTable('applications')
    .from('applications as previous')
    .whereRef('previous.id', '=', 'applications.id')
    .set({ status, ...(!isEnrolled(status) && { pending_confirmation: null }) })
    .where(isAnyOf('applications.id', ids))
    .returning([
      'applications.id',
      'applications.person_id as personId',
      'applications.activity_id as activityId',
      'previous.status as from',
    ])
    .execute();

  const bookings = (await bookingsOf(tx, ids)).filter(({ is_dropped }) => !is_dropped);
  await place(tx, await placementsFor(tx, change, bookings), { cause, byId });

  const current = bookings.filter(({ is_history }) => !is_history);
  const inLine = idsIn(current, 'waiting');
  const outOfLine = idsIn(current, 'seated', 'requested');
  const isUndecided = isEnrolled(status) && !isAccepted(status);

  const moves = moved.map((move) => ({
    ...move,
    to: status,
    isWaiting: isUndecided && inLine.has(move.id) && !outOfLine.has(move.id),
  }));
  await applicationsMoved.emit(tx, { cause, moves, byId });

  return [...new Set(moved.map(({ activityId }) => activityId))];
}

interface Waiter {
  application_id: number;
  line_number: number;
  is_accepted: boolean;
}

/** Who waits for a seat in the slots that can still give one, earliest first. */
function loadLines({ db, now }: Tx, activityIds: number[]) {
  // Those already called for a manager's review hold no seat, but no one else is called for theirs.
  const free = sql<number | null>`nullif(slots.quota, 0) - (
    select coalesce(sum(party_size), 0) from bookings as holding
    where holding.slot_id = slots.id and (holding.state = 'seated'
      or (holding.state = 'requested' and holding.line_number is not null
        and activities.acceptance = 'review')))`;

  const waiters = sql<Waiter[] | null>`(
    select json_agg(waiter order by line_number) from (
      select application_id, line_number, applications.status = any(${ACCEPTED_STATUSES}) as is_accepted
      from bookings join applications on applications.id = application_id
      where slot_id = slots.id and state = 'waiting') as waiter)`;

  return db
    .selectFrom('slots')
    .innerJoin('activities', 'activities.id', 'slots.activity_id')
    .select(['slots.id', 'activities.acceptance', free.as('free'), waiters.as('waiters')])
    .where(isAnyOf('activities.id', activityIds))
    .where(isAnyOf('activities.status', CURRENT_STATUSES))
    .where(sql<boolean>`(slots.ends_at > ${now} or (continuous_activity and not has_slots))`)
    .where(sql<boolean>`coalesce(${free} > 0, true)`)
    .execute();
}

/** Gives each free seat to the earliest party that fits. Those passed over keep their place. */
export async function fillSeats(tx: Tx, activityIds: number[]): Promise<void> {
  const placements: Placement[] = [];
  const called = { automatic: new Set<number>(), review: new Set<number>() };

  for (const { id: slot_id, acceptance, free, waiters } of await loadLines(tx, activityIds)) {
    let left = free ?? Infinity;

    for (const party of groupsOf(waiters ?? [], ({ line_number }) => line_number)) {
      if (party.length > left) continue;

      left -= party.length;

      for (const { application_id, line_number, is_accepted } of party) {
        // Whoever has a seat in another shift was reviewed already.
        if (is_accepted) {
          placements.push({ application_id, slot_id, state: 'seated', line_number: null });
        } else {
          placements.push({ application_id, slot_id, state: 'requested', line_number });
          called[acceptance].add(application_id);
        }
      }
    }
  }

  const cause = 'promoted';

  await place(tx, placements, { cause });
  await setStatus(tx, { ids: [...called.automatic], status: ApplicationStatus.selected, cause });
  await setStatus(tx, { ids: [...called.review], status: ApplicationStatus.applied, cause });
}

async function companionsIn({ db }: Tx, ids: number[]): Promise<number[]> {
  const companions = await db
    .selectFrom('applications')
    .select('id')
    .where(isAnyOf('booked_with', ids))
    .where(isAnyOf('status', LIVE_STATUSES))
    .execute();

  return idsOf(companions);
}

/**
 * Changes the status of applications, and with it their seats and those of whoever waits. Whoever
 * withdraws takes along the family that they booked.
 */
export async function moveApplications(tx: Tx, change: Change): Promise<void> {
  if (change.ids.length === 0) return;

  const along = change.cause === 'withdrawn' ? await companionsIn(tx, change.ids) : [];

  await fillSeats(tx, await setStatus(tx, { ...change, ids: [...change.ids, ...along] }));
}
