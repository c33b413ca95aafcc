import { sql } from 'kysely';

import type { checkinApi, DeviceMark } from '@contract/api/checkin';
import type { InputOf } from '@contract/endpoint';
import { normalizeEmployeeNumber } from '@contract/person';
import { MAX_CANDIDATES } from '@contract/rules/checkin';

import { type Actor, personIdOf } from '../../actor';
import type { Tx } from '../../db/tx';
import { conflict, forbidden, unprocessable } from '../../refusal';
import { seatWalkIn } from '../applications';
import { audit } from '../audit';
import { selectBookedSeats } from '../hours';
import { isKnownTo } from '../organizations';
import { canHoldAccount, createPerson, isActive, matchesPerson } from '../people';
import { requirePlans } from '../premium';
import { type LedShift, loadLedShift } from './shifts';

/** Children and earlier guests are nobody's to look up. */
function selectFindable(tx: Tx, actor: Actor) {
  return tx.db
    .selectFrom('people')
    .select(['people.id as person_id', 'name', 'surname', 'area'])
    .where(canHoldAccount)
    .where(isActive(tx))
    .where(isKnownTo(actor));
}

const selectListedIds = (tx: Tx, slotId: number) =>
  selectBookedSeats(tx).clearSelect().select('people.id').where('slots.id', '=', slotId);

export async function findCandidates(
  tx: Tx,
  actor: Actor,
  input: InputOf<typeof checkinApi.candidates>,
) {
  await loadLedShift(tx, actor, input.id);

  const data = await selectFindable(tx, actor)
    .where(matchesPerson('people.id', input['filter[search]']))
    .where('people.id', 'not in', selectListedIds(tx, input.id))
    .where(sql<boolean>`people.id is distinct from ${personIdOf(actor)}`)
    .orderBy('sort_name')
    .limit(MAX_CANDIDATES)
    .execute();

  return { data };
}

function identityIn({ person_id: id, identifier }: DeviceMark) {
  if (id) return { id };
  if (!identifier) return null;

  return identifier.includes('@')
    ? { email: identifier.toLowerCase() }
    : { employee_number: normalizeEmployeeNumber(identifier) };
}

async function whoWalkedIn(tx: Tx, actor: Actor, mark: DeviceMark): Promise<number> {
  const identity = identityIn(mark);

  if (identity) {
    const person = await selectFindable(tx, actor)
      .where((where) => where.and(identity))
      .executeTakeFirst();

    if (!person) throw conflict('walk_in_unknown');

    return person.person_id;
  }

  const { name, surname = '' } = mark;
  if (!name) throw unprocessable('mark_names_nobody');

  return (await createPerson(tx, { name, surname, role: 'user', kind: 'walk-in' })).id;
}

/** Puts someone on the list, unless they are on it, and returns who. The caller holds the activity's lock. */
export async function admit(
  tx: Tx,
  actor: Actor,
  shift: LedShift,
  mark: DeviceMark,
): Promise<number> {
  const personId = await whoWalkedIn(tx, actor, mark);

  if (await selectListedIds(tx, shift.id).where('people.id', '=', personId).executeTakeFirst())
    return personId;

  if (personId === personIdOf(actor)) throw forbidden('own_application');
  await requirePlans(tx, shift, [personId]);

  const subjectId = await seatWalkIn(tx, {
    activityId: shift.activity_id,
    slotId: shift.id,
    personId,
    byId: personIdOf(actor),
  });
  await audit(tx, actor, [{ kind: 'application.added', subjectId }]);

  return personId;
}
