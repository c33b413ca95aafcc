import type { adminAttendanceApi } from '@contract/api/admin/attendance';
import type { InputOf } from '@contract/endpoint';
import type { Attendance } from '@contract/rules/applications';
import type { MarkKind } from '@contract/rules/marks';
import { fullName } from '@contract/text';

import type { Actor } from '../../actor';
import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { conflict } from '../../refusal';
import {
  type Credits,
  lockManagedSeats,
  requireSlotHeld,
  type Seat,
  selectBookedSeats,
} from '../hours';
import { partsTaken } from './parts';
import { recordMarks } from './record';
import { findSlot } from './slots';

type Input = InputOf<typeof adminAttendanceApi.mark>;

/** A manager's word replaces the mark that they saw, but not an arrival that a device has yet to send. */
function marksFor(seat: Seat, attendance: Attendance | null): MarkKind[] {
  if (attendance === null) return ['clear'];
  if (attendance === 'attended') return ['in'];

  return seat.attendance === null ? ['absent'] : ['clear', 'absent'];
}

/** Each application's seat in the slot that is named, or else its only one. */
async function lockNamedSeats(tx: Tx, actor: Actor, { ids, slot_id: slotId }: Input) {
  const applications = await lockManagedSeats(tx, actor, 'attendance.take', ids);

  if (slotId !== undefined) {
    for (const activityId of new Set(applications.map(({ activity_id }) => activity_id)))
      await findSlot(tx, activityId, slotId);
  }

  const seats = await selectBookedSeats(tx)
    .where(isAnyOf('applications.id', ids))
    .where((where) => where.and({ 'slots.id': slotId }))
    .orderBy('applications.person_id')
    .execute();

  for (const application of applications) {
    const { length } = seats.filter(({ id }) => id === application.id);

    if (length !== 1)
      throw conflict(length ? 'name_the_shift' : 'not_in_shift', { name: fullName(application) });
  }

  for (const seat of seats) requireSlotHeld(tx, seat);

  return seats;
}

/** Those who already have the mark are left alone, so a retry is harmless and voided hours stay so. */
export async function markAttendance(tx: Tx, actor: Actor, input: Input) {
  const named = await lockNamedSeats(tx, actor, input);
  const changing = named.filter((seat) => seat.attendance !== input.attendance);

  const at = tx.now.toISOString();
  const total: Credits = { credited: 0, notes: [] };

  for (const slotId of new Set(changing.map(({ slot_id }) => slot_id))) {
    const seats = changing.filter(({ slot_id }) => slot_id === slotId);
    const marks = seats.flatMap((seat) =>
      marksFor(seat, input.attendance).map((kind) => ({ personId: seat.person_id, kind, at })),
    );

    const { credited, notes } = await recordMarks(tx, actor, { slotId, seats, marks });
    total.credited += credited;
    total.notes.push(...notes);
  }

  if (input.attendance === 'attended')
    await partsTaken.emit(tx, { applicationIds: idsOf(changing) });

  return { changed: changing.length, ...total };
}
