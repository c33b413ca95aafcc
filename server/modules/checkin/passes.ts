import { sql } from 'kysely';

import type { HeldShift } from '@contract/api/checkin';
import { ActivityStatus, CURRENT_STATUSES } from '@contract/rules/activities';
import { MAX_PASSES, writePass } from '@contract/rules/checkin';
import { HOUR_MS } from '@contract/time';

import { type Actor, type Person, requirePerson, scopeFor } from '../../actor';
import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { MANAGERS_OF_ACTIVITIES } from '../activities';
import { passCoder } from './codes';
import { isLedBy, presentShift, selectShifts } from './shifts';

/** A shift stays for half a day after its end: people leave late, and lists are closed later still. */
const LINGER_MS = 12 * HOUR_MS;

/** By their end, so that today's come before an activity that has been running for months. */
function selectNextShifts(tx: Tx) {
  const since = new Date(tx.now.getTime() - LINGER_MS);
  const isCurrent = isAnyOf('activities.status', CURRENT_STATUSES);

  return selectShifts(tx)
    .where('slots.cancelled_at', 'is', null)
    .where('activities.cancelled_at', 'is', null)
    .where(isAnyOf('activities.status', [...CURRENT_STATUSES, ActivityStatus.finished]))
    .where(sql<boolean>`coalesce(slots.ends_at > ${since}, ${isCurrent})`)
    .orderBy('slots.ends_at')
    .orderBy('slots.id')
    .limit(MAX_PASSES);
}

async function listHeld(tx: Tx, { id }: Person): Promise<HeldShift[]> {
  const own = tx.db.selectFrom('applications').select('id').where('person_id', '=', id);

  const seats = tx.db
    .selectFrom('bookings')
    .innerJoin('applications', 'applications.id', 'bookings.application_id')
    .innerJoin('people', 'people.id', 'applications.person_id')
    .where('bookings.state', '=', 'seated')
    .where('applications.activity_id', 'in', own.clearSelect().select('activity_id'))
    .where((where) => where.or([where('person_id', '=', id), where('booked_with', 'in', own)]));

  const shifts = await selectNextShifts(tx)
    .where('slots.id', 'in', seats.select('slot_id'))
    .execute();

  const holders = await seats
    .select(['slot_id', 'person_id', 'name', 'surname'])
    .where(isAnyOf('slot_id', idsOf(shifts)))
    .orderBy(sql`person_id <> ${id}`)
    .orderBy('sort_name')
    .execute();

  const codeOf = await passCoder(tx);

  return shifts.map((shift) => ({
    ...presentShift(shift),
    passes: holders
      .filter(({ slot_id }) => slot_id === shift.id)
      .map((holder) => ({
        ...holder,
        pass: writePass({
          tenantId: tx.tenant.id,
          activityId: shift.activity_id,
          slotId: shift.id,
          personId: holder.person_id,
          code: codeOf(shift.id, holder.person_id),
        }),
      })),
  }));
}

/** An admin may open any list, and is shown those of the activities that are theirs. */
async function listLed(tx: Tx, person: Person) {
  const isRun = scopeFor(tx.tenant, person, 'attendance.take')
    ? sql`activities.id in (
        select activity_id from ${MANAGERS_OF_ACTIVITIES} as managers where person_id = ${person.id})`
    : sql`false`;

  const shifts = await selectNextShifts(tx)
    .where(sql<boolean>`(${isLedBy(person)} or ${isRun})`)
    .execute();

  return shifts.map(presentShift);
}

export async function listPasses(tx: Tx, actor: Actor) {
  const person = requirePerson(actor);

  return { data: { held: await listHeld(tx, person), led: await listLed(tx, person) } };
}
