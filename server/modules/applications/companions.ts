import { sql } from 'kysely';

import type { Activity } from '@contract/api/activities';
import {
  ApplicationStatus,
  isAccepted,
  isEnrolled,
  LIVE_STATUSES,
} from '@contract/rules/applications';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { conflict } from '../../refusal';
import { requirePlans } from '../premium';
import { bookingsOf, isHeld, place, type Placement } from './bookings';
import { chooseSlots, requireAge } from './choice';
import { type Companion, saveApplications } from './enrol';
import { loadRooms } from './rooms';
import { moveApplications } from './seats';

interface Leader {
  id: number;
  personId: number;
  status: ApplicationStatus;
}

async function loadLeader({ db }: Tx, id: number) {
  return db
    .selectFrom('applications')
    .select(['booked_with', 'whole_series'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}

/**
 * Books companions into what is still ahead for someone who is enrolled, and in the same state. Where
 * seats are given by review they await theirs, while the leader keeps a seat that they already have.
 */
export async function joinParty(
  tx: Tx,
  activity: Activity,
  leader: Leader,
  companions: Companion[],
): Promise<void> {
  const { booked_with, whole_series } = await loadLeader(tx, leader.id);
  if (booked_with !== null) throw conflict('booked_by_relative');

  const upcoming = await chooseSlots(tx, activity, {});
  const bookings = (await bookingsOf(tx, [leader.id])).filter(
    (booking) => isHeld(booking) && upcoming.some(({ id }) => id === booking.slot_id),
  );
  if (bookings.length === 0) throw conflict('no_slots_left');

  const slots = upcoming.filter(({ id }) => bookings.some(({ slot_id }) => slot_id === id));
  const personIds = companions.map(({ personId }) => personId);

  await requirePlans(tx, activity, personIds);
  await requireAge(tx, activity, personIds, slots);

  const rooms = await loadRooms(tx, idsOf(slots));
  const isFull = bookings.some(
    ({ state, slot_id }) => state === 'seated' && !rooms.fits(slot_id, companions.length),
  );
  if (isFull) throw conflict('no_room_for_family');

  const ids = await saveApplications(tx, activity, companions, {
    booked_with: leader.id,
    whole_series,
  });
  const needsReview = activity.acceptance === 'review';

  const placements = bookings.flatMap(({ slot_id, state, line_number }) =>
    ids.map((application_id): Placement => ({
      application_id,
      slot_id,
      state: state === 'seated' && needsReview ? 'requested' : state,
      line_number,
    })),
  );

  const reason = { cause: 'added', byId: leader.personId } as const;
  const isSeated = placements.some(({ state }) => state === 'seated');

  await place(tx, placements, reason);
  await moveApplications(tx, {
    ...reason,
    ids,
    status: isSeated ? ApplicationStatus.selected : ApplicationStatus.applied,
  });
}

const standingOf = (status: ApplicationStatus) => `${isEnrolled(status)} ${isAccepted(status)}`;

/**
 * Who else a manager's decision is about: those of the party who stand where the application does.
 * Nobody is accepted without whoever booked them, or stays once that person is turned down.
 */
export async function decidedAlong(
  { db }: Tx,
  ids: number[],
  status: ApplicationStatus,
): Promise<number[]> {
  const pairs = await db
    .selectFrom('applications as named')
    .innerJoin('applications as other', (join) =>
      join
        .onRef('other.activity_id', '=', 'named.activity_id')
        .on(
          sql<boolean>`coalesce(other.booked_with, other.id) = coalesce(named.booked_with, named.id)`,
        ),
    )
    .select(['other.id', 'other.status', 'named.status as namedStatus'])
    .select(['other.booked_with', 'named.booked_with as namedBookedWith'])
    .where(isAnyOf('named.id', ids))
    .where(isAnyOf('other.status', [...LIVE_STATUSES, ApplicationStatus.notSelected]))
    .execute();

  const along = pairs.filter((other) => {
    if (ids.includes(other.id) || other.status === status) return false;

    const isAlike = standingOf(other.status) === standingOf(other.namedStatus);

    return isAccepted(status)
      ? !isAccepted(other.status) && (isAlike || other.booked_with === null)
      : isAlike || (other.namedBookedWith === null && isEnrolled(other.status));
  });

  return [...new Set(idsOf(along))];
}
