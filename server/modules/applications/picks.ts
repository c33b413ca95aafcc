import { sql } from 'kysely';

import type { Activity } from '@contract/api/activities';
import { CURRENT_STATUSES } from '@contract/rules/activities';
import {
  ApplicationStatus,
  isAccepted,
  LIVE_STATUSES,
  statusAfterWithdrawing,
} from '@contract/rules/applications';
import { ageOn } from '@contract/rules/profile';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { conflict, found } from '../../refusal';
import { lockActivity } from '../activities';
import { type Booking, bookingsOf, dropped, isHeld, place, selectBookings } from './bookings';
import { chooseSlots, firstDayIn, requireAge } from './choice';
import type { Reason } from './events';
import { groupsOf } from './groups';
import { bookParties, type Member } from './parties';
import { fillSeats, setStatus } from './seats';

// Changes to single bookings of people who are enrolled already.

function selectMembers({ db }: Tx) {
  return db
    .selectFrom('applications')
    .innerJoin('people', 'people.id', 'applications.person_id')
    .select(['applications.id', 'applications.status', 'person_id', 'birthday'])
    .select(sql<number>`coalesce(booked_with, applications.id)`.as('party'))
    .where(isAnyOf('applications.status', LIVE_STATUSES))
    .orderBy('applied_at')
    .orderBy('applications.id');
}

/** An application, and those that were booked with it. */
const partyOf = (tx: Tx, applicationId: number) =>
  selectMembers(tx)
    .where(sql<boolean>`${applicationId} in (applications.id, booked_with)`)
    .execute();

/** The status that an application's bookings now call for. */
function statusFor({ status }: Member, held: Booking[]): ApplicationStatus {
  const seats = held.filter(({ state }) => state === 'seated');

  if (held.length === 0) return statusAfterWithdrawing(status);
  if (isAccepted(status)) {
    return status === ApplicationStatus.selected && seats.length === 0
      ? ApplicationStatus.applied
      : status;
  }

  return seats.some(({ is_history }) => !is_history) ? ApplicationStatus.selected : status;
}

/** Brings applications in line with their bookings, and hands out the seats that were freed. */
async function settle(tx: Tx, activityId: number, members: Member[]): Promise<void> {
  const held = (await bookingsOf(tx, idsOf(members))).filter(isHeld);
  const heldBy = new Map(
    groupsOf(held, ({ application_id }) => application_id).map((own) => [
      own[0]?.application_id,
      own,
    ]),
  );

  const changes = members.flatMap((member) => {
    const status = statusFor(member, heldBy.get(member.id) ?? []);

    return status === member.status ? [] : { id: member.id, status };
  });

  for (const group of groupsOf(changes, ({ status }) => status)) {
    const { status } = found(group[0]);
    const cause = LIVE_STATUSES.includes(status) ? 'applied' : 'withdrawn';

    await setStatus(tx, { ids: idsOf(group), status, cause });
  }

  await fillSeats(tx, [activityId]);
}

/** A party's bookings in a slot, if the application itself has one there that it may give up. */
async function bookingsToLeave(tx: Tx, applicationId: number, party: Member[], slotId: number) {
  const bookings = (await bookingsOf(tx, idsOf(party))).filter(
    (booking) => booking.slot_id === slotId && isHeld(booking),
  );

  const own = bookings.find(({ application_id }) => application_id === applicationId);
  if (!own) throw conflict('slot_not_booked');
  if (own.is_history || own.attendance !== null) throw conflict('slot_over');

  return bookings.filter(({ attendance }) => attendance === null);
}

interface Picked {
  applicationId: number;
  /** Absent, all that are still to come. */
  slotIds?: number[];
}

/** Adds shifts to an application and its party, with a seat or a place in line. */
export async function addBookings(
  tx: Tx,
  activity: Activity,
  { applicationId, slotIds }: Picked,
): Promise<void> {
  const party = await partyOf(tx, applicationId);
  const slots = await chooseSlots(tx, activity, { slotIds });
  const personIds = party.map(({ person_id }) => person_id);

  await requireAge(tx, activity, personIds, slots);
  await bookParties(tx, activity, { parties: [party], slotIds: idsOf(slots), cause: 'picked' });
  await settle(tx, activity.id, party);
}

/** Whether an application and its party get the shifts that are added from now on. */
export async function followSeries(tx: Tx, applicationId: number, follows: boolean): Promise<void> {
  await tx.db
    .updateTable('applications')
    .set({ whole_series: follows })
    .where(isAnyOf('id', idsOf(await partyOf(tx, applicationId))))
    .execute();
}

/** Frees one booking of an application and its party. Whoever is left with none is withdrawn. */
export async function releaseBooking(
  tx: Tx,
  { applicationId, slotId }: { applicationId: number; slotId: number },
): Promise<void> {
  const selectActivity = tx.db
    .selectFrom('slots')
    .innerJoin('activities', 'activities.id', 'slots.activity_id')
    .select(['activities.id', 'activities.status'])
    .where('slots.id', '=', slotId);

  await lockActivity(tx, found(await selectActivity.executeTakeFirst()).id);

  const activity = found(await selectActivity.executeTakeFirst());
  if (!CURRENT_STATUSES.includes(activity.status)) throw conflict('participation_over');

  const party = await partyOf(tx, applicationId);
  const bookings = await bookingsToLeave(tx, applicationId, party, slotId);

  await place(tx, bookings.map(dropped), { cause: 'picked' });
  await settle(tx, activity.id, party);
}

/** Moves a party to another shift. Unless it fits there, it is refused and so keeps what it had. */
export async function swapBookings(
  tx: Tx,
  activity: Activity,
  { applicationId, fromId, toId }: { applicationId: number; fromId: number; toId: number },
): Promise<void> {
  const party = await partyOf(tx, applicationId);
  const leaving = await bookingsToLeave(tx, applicationId, party, fromId);
  const movers = party.filter(({ id }) => leaving.some((each) => each.application_id === id));

  const slots = await chooseSlots(tx, activity, { slotIds: [toId] });
  const personIds = movers.map(({ person_id }) => person_id);
  await requireAge(tx, activity, personIds, slots);

  const there = (await bookingsOf(tx, idsOf(movers))).filter(({ slot_id }) => slot_id === toId);
  const own = there.find(({ application_id }) => application_id === applicationId);
  if (own && isHeld(own) && own.state !== 'waiting') throw conflict('slot_already_booked');

  const placed = await bookParties(tx, activity, {
    parties: [movers],
    slotIds: [toId],
    cause: 'picked',
  });
  if ([...there, ...placed].some(({ state }) => state === 'waiting')) throw conflict('swap_full');

  await place(tx, leaving.map(dropped), { cause: 'picked' });
  await settle(tx, activity.id, party);
}

/** Gives new shifts to those who joined the whole series, in the order in which they joined. */
export async function extendSeries(tx: Tx, activity: Activity, slotIds: number[]): Promise<void> {
  const followers = await selectMembers(tx)
    .where('activity_id', '=', activity.id)
    .where('whole_series', '=', true)
    .execute();
  if (followers.length === 0 || slotIds.length === 0) return;

  const { minimum_age: age } = activity;
  const slots = await chooseSlots(tx, activity, { slotIds });

  // A date before any that someone has booked may come before their birthday.
  const oldEnoughFor = (slot: (typeof slots)[number]) =>
    followers.filter(
      ({ birthday }) => age === null || !birthday || ageOn(firstDayIn(tx, slot), birthday) >= age,
    );

  for (const alike of groupsOf(slots, (slot) => oldEnoughFor(slot).length)) {
    const parties = groupsOf(oldEnoughFor(found(alike[0])), ({ party }) => party);

    await bookParties(tx, activity, { parties, slotIds: idsOf(alike), cause: 'extended' });
  }

  await settle(tx, activity.id, followers);
}

/** Takes everyone off a shift that is cancelled. Whoever had no other is withdrawn. */
export async function emptySlot(
  tx: Tx,
  slot: { id: number; activity_id: number },
  byId: Reason['byId'],
): Promise<void> {
  const bookings = await selectBookings(tx).where('slot_id', '=', slot.id).execute();
  const members = bookings
    .filter(({ status }) => LIVE_STATUSES.includes(status))
    .map(({ application_id: id, status }) => ({ id, status }));

  await place(tx, bookings.map(dropped), { cause: 'cancelled', byId });
  await settle(tx, slot.activity_id, members);
}
