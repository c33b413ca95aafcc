import { sql } from 'kysely';

import type { checkinApi, DeviceMark, Receipt } from '@contract/api/checkin';
import type { InputOf } from '@contract/endpoint';
import { dayIn } from '@contract/time';

import type { Actor } from '../../actor';
import { isAnyOf } from '../../db/lists';
import { lockPerson } from '../../db/locks';
import type { Tx } from '../../db/tx';
import { conflict, Refusal, unprocessable } from '../../refusal';
import { wordProblem } from '../../words';
import { lockActivity } from '../activities';
import { releaseWalkIn } from '../applications';
import { loadMarkedByKey, type NewMark, partsTaken, recordMarks } from '../attendance';
import { requireSlotHeld, selectBookedSeats } from '../hours';
import { updatePerson } from '../people';
import { loadListed } from './roll';
import { type LedShift, loadLedShift } from './shifts';
import { admit } from './walk-ins';

/** Undoes work that fails, and lets the rest of the transaction stand. */
async function allOrNothing<Result>({ db }: Tx, work: () => Promise<Result>): Promise<Result> {
  await sql`savepoint mark`.execute(db);

  try {
    return await work();
  } catch (error) {
    await sql`rollback to savepoint mark`.execute(db);
    throw error;
  }
}

const selectSeatsOf = (tx: Tx, slotId: number, personIds: number[]) =>
  selectBookedSeats(tx).where('slots.id', '=', slotId).where(isAnyOf('people.id', personIds));

/** Finds whom each mark is about, letting walk-ins in. A mark that was received before is only acknowledged. */
async function sortOut(tx: Tx, actor: Actor, shift: LedShift, marks: DeviceMark[]) {
  const keys = marks.flatMap(({ key, follows }) => (follows ? [key, follows] : key));
  const personByKey = await loadMarkedByKey(tx, shift.id, keys);

  const namedIds = [...marks.flatMap(({ person_id }) => person_id ?? []), ...personByKey.values()];
  const seated = new Set(
    (await selectSeatsOf(tx, shift.id, namedIds).execute()).map(({ person_id }) => person_id),
  );

  async function subjectOf(mark: DeviceMark): Promise<number> {
    if (mark.kind === 'walk-in') return allOrNothing(tx, () => admit(tx, actor, shift, mark));

    const personId = mark.person_id ?? personByKey.get(mark.follows ?? '');
    if (personId === undefined) throw unprocessable('mark_names_nobody');
    if (!seated.has(personId)) throw conflict('no_longer_listed');

    return personId;
  }

  const fresh: NewMark[] = [];
  const refused: Receipt['refused'] = [];

  for (const mark of marks) {
    const { key, kind } = mark;
    if (personByKey.has(key)) continue;

    const at = new Date(Math.min(Date.parse(mark.at), tx.now.getTime()));

    try {
      requireSlotHeld({ ...tx, today: dayIn(tx.tenant.time_zone, at) }, shift);
      const personId = await subjectOf(mark);

      personByKey.set(key, personId);
      seated.add(personId);
      fresh.push({ key, personId, kind: kind === 'walk-in' ? 'in' : kind, at: at.toISOString() });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;

      refused.push({ key, code: error.reason.code, message: wordProblem(tx.locale, error.reason) });
    }
  }

  const accepted = marks.flatMap(({ key }) => {
    const personId = personByKey.get(key);

    return personId === undefined ? [] : { key, person_id: personId };
  });

  return { fresh, accepted, refused };
}

/** A walk-in is on the list only for having come. A guest who never did is nobody. */
async function removeUndoneWalkIns(tx: Tx, slotId: number, personIds: number[]): Promise<void> {
  const undone = await selectSeatsOf(tx, slotId, personIds)
    .select('people.kind')
    .where('bookings.party_size', '=', 0)
    .where('bookings.attendance', 'is', null)
    .execute();

  for (const { id, person_id, kind } of undone) {
    await releaseWalkIn(tx, id, slotId);
    if (kind === 'walk-in') await updatePerson(tx, person_id, { last_active_day: tx.today });
  }
}

/** Lock order: the activity, then people by ascending id, then entries. */
export async function receiveMarks(
  tx: Tx,
  actor: Actor,
  { id: slotId, marks }: InputOf<typeof checkinApi.mark>,
): Promise<Receipt> {
  await lockActivity(tx, (await loadLedShift(tx, actor, slotId)).activity_id);

  // Read again under the lock: it may have been cancelled or postponed meanwhile.
  const shift = await loadLedShift(tx, actor, slotId);
  const { fresh, accepted, refused } = await sortOut(tx, actor, shift, marks);

  const markedIds = fresh.map(({ personId }) => personId);
  const seats = await selectSeatsOf(tx, slotId, markedIds).orderBy('people.id').execute();
  for (const { person_id } of seats) await lockPerson(tx, person_id);

  const { notes } = await recordMarks(tx, actor, { slotId, seats, marks: fresh });
  await removeUndoneWalkIns(tx, slotId, markedIds);

  const people = await loadListed(
    tx,
    slotId,
    accepted.map(({ person_id }) => person_id),
  );

  const isOver = shift.ends_at !== null && shift.ends_at <= tx.now;
  const done = people.filter(
    ({ attendance, left_at }) => attendance === 'attended' && (isOver || left_at),
  );

  await partsTaken.emit(tx, {
    applicationIds: seats.flatMap(({ id, person_id }) =>
      done.some((each) => each.person_id === person_id) ? id : [],
    ),
  });

  return { accepted, refused, people, notes };
}
