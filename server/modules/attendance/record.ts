import { isDeepStrictEqual } from 'node:util';

import { ATTENDANCES } from '@contract/rules/applications';
import { presenceAfter } from '@contract/rules/marks';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { setAttendance } from '../applications';
import { audit } from '../audit';
import { type Credits, type Seat, settleAttendance, settleStays } from '../hours';
import { addToHistories, lastMarkedAt, loadHistories, type NewMark } from './history';

/** Adds marks to the histories of these seats, and returns each seat with its presence before and after. */
async function replay(tx: Tx, slotId: number, seats: Seat[], marks: NewMark[]) {
  const histories = await loadHistories(
    tx,
    slotId,
    seats.map(({ person_id }) => person_id),
  );

  const resets: NewMark[] = [];

  const replayed = seats.map((seat) => {
    const personId = seat.person_id;
    const history = histories.get(personId) ?? [];
    const at = lastMarkedAt(history);

    // Postponing, or booking again, takes attendance back, and what was marked until then is void.
    if (at && seat.attendance === null && presenceAfter(history).attendance !== null) {
      history.push({ kind: 'clear', at });
      resets.push({ kind: 'clear', at, personId });
    }

    return {
      seat,
      before: { ...presenceAfter(history), attendance: seat.attendance },
      after: presenceAfter([...history, ...marks.filter((mark) => mark.personId === personId)]),
    };
  });

  await addToHistories(tx, slotId, [...resets, ...marks]);

  return replayed;
}

/**
 * The one way in which attendance is taken. It writes marks down, and makes the bookings and the
 * automatic hours agree with them. The caller holds the locks of the activity and of the people.
 */
export async function recordMarks(
  tx: Tx,
  actor: Actor,
  { slotId, seats, marks }: { slotId: number; seats: Seat[]; marks: NewMark[] },
): Promise<Credits> {
  const credits: Credits = { credited: 0, notes: [] };
  if (marks.length === 0) return credits;

  const changes = (await replay(tx, slotId, seats, marks)).filter(
    ({ before, after }) => !isDeepStrictEqual(before, after),
  );

  for (const attendance of [...ATTENDANCES, null]) {
    const marked = changes
      .filter(
        ({ before, after }) => after.attendance === attendance && before.attendance !== attendance,
      )
      .map(({ seat, after }) => ({ ...seat, ...after }));

    if (marked.length === 0) continue;

    const ids = idsOf(marked);
    await setAttendance(tx, ids, attendance, slotId);

    await audit(
      tx,
      actor,
      ids.map((subjectId) =>
        attendance
          ? { kind: 'attendance.marked', subjectId, details: { as: [attendance] } }
          : { kind: 'attendance.cleared', subjectId },
      ),
    );

    const { credited, notes } = await settleAttendance(tx, actor, marked, attendance);
    credits.credited += credited;
    credits.notes.push(...notes);
  }

  const retimed = changes
    .filter(({ before, after }) => before.attendance === after.attendance || after.left_at !== null)
    .map(({ seat, after }) => ({ ...seat, ...after }));

  const isNoted = ({ id }: Seat) => credits.notes.some((note) => note.id === id);
  credits.notes.push(...(await settleStays(tx, actor, retimed)).filter((note) => !isNoted(note)));

  return credits;
}
