import { fullName } from '@contract/text';

import type { Actor } from '../../actor';
import { isAnyOf } from '../../db/lists';
import { holdPeople } from '../../db/locks';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { conflict, found } from '../../refusal';
import { revokeCodes } from '../accounts';
import { releaseFutureSeats } from '../applications';
import { audit } from '../audit';
import { closeFeeds } from '../calendars';
import { revokeLinks } from '../mail';
import { findPerson, isActive, resumePeople, updatePeople, updatePerson } from '../people';
import { endSessionsOf } from '../session';
import { keepAnAdmin } from './last-admin';

const selectRelatives = ({ db }: Tx, employeeIds: number[]) =>
  db
    .selectFrom('people')
    .select(['id', 'employee_id'])
    .where(isAnyOf('employee_id', employeeIds))
    .orderBy('id');

function entriesFor(
  kind: 'person.deactivated' | 'person.reactivated',
  ids: number[],
  relatives: { id: number; employee_id: number | null }[],
) {
  return ids.map((subjectId) => ({
    kind,
    subjectId,
    details: {
      relativeIds: relatives.flatMap((each) => (each.employee_id === subjectId ? each.id : [])),
    },
  }));
}

/** Deactivates active people and suspends their relatives. The delisted come back when an import lists them. */
export async function deactivatePeople(
  tx: Tx,
  actor: Actor,
  { ids, isDelisted = false }: { ids: number[]; isDelisted?: boolean },
): Promise<void> {
  const last_active_day = tx.today;

  await keepAnAdmin(tx, ids);
  await updatePeople(
    tx,
    ids.map((id) => ({ id, last_active_day, is_suspended: false, is_delisted: isDelisted })),
  );

  // Read once their employees are locked, or one who is being added right now would be missed.
  const relatives = await selectRelatives(tx, ids).where(isActive(tx)).execute();
  const relativeIds = idsOf(relatives);

  await keepAnAdmin(tx, relativeIds);
  await updatePeople(
    tx,
    relativeIds.map((id) => ({ id, last_active_day, is_suspended: true })),
  );

  const leavingIds = [...ids, ...relativeIds];

  await endSessionsOf(tx, leavingIds);
  await revokeLinks(tx, leavingIds);
  await revokeCodes(tx, leavingIds);
  await closeFeeds(tx, leavingIds);

  await releaseFutureSeats(tx, leavingIds);
  await audit(tx, actor, entriesFor('person.deactivated', ids, relatives));
}

export async function deactivatePerson(
  tx: Tx,
  actor: Actor,
  { id }: { id: number },
): Promise<void> {
  const person = found(await findPerson(tx, { id }));
  if (person.isActive) return deactivatePeople(tx, actor, { ids: [id] });

  // They would otherwise come back with their employee, or with an import.
  await updatePerson(tx, id, { is_suspended: false, is_delisted: false });
  await audit(tx, actor, [{ kind: 'person.deactivated', subjectId: id }]);
}

/** Seats that were freed are not taken back: they may be someone else's by now. */
export async function reactivatePeople(tx: Tx, actor: Actor, ids: number[]): Promise<void> {
  if (ids.length === 0) return;

  const relatives = await selectRelatives(tx, ids).where('is_suspended', '=', true).execute();

  await resumePeople(tx, [...ids, ...relatives.map(({ id }) => id)]);
  await audit(tx, actor, entriesFor('person.reactivated', ids, relatives));
}

export async function reactivatePerson(
  tx: Tx,
  actor: Actor,
  { id }: { id: number },
): Promise<void> {
  const person = found(await findPerson(tx, { id }));
  if (person.isActive) return;

  if (person.employee_id !== null) {
    await holdPeople(tx, [person.employee_id]);

    const employee = found(await findPerson(tx, { id: person.employee_id }));
    if (!employee.isActive) throw conflict('employee_inactive', { name: fullName(employee) });
  }

  await reactivatePeople(tx, actor, [id]);
}
