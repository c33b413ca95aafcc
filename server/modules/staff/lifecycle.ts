import { fullName } from '@contract/text';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { conflict, found } from '../../refusal';
import { releaseFutureSeats } from '../applications';
import { audit } from '../audit';
import { revokeLinks } from '../mail';
import { findPerson, isActive, updatePerson } from '../people';
import { endSessionsOf } from '../session';
import { keepAnAdmin } from './last-admin';

const selectRelatives = ({ db }: Tx, employeeId: number) =>
  db.selectFrom('people').select('id').where('employee_id', '=', employeeId).orderBy('id');

export async function deactivatePerson(
  tx: Tx,
  actor: Actor,
  { id }: { id: number },
): Promise<void> {
  const person = found(await findPerson(tx, { id }));

  if (!person.isActive) {
    // Someone who is only suspended would otherwise come back with their employee.
    await updatePerson(tx, id, { is_suspended: false });

    return audit(tx, actor, [{ kind: 'person.deactivated', subjectId: id }]);
  }

  const relativeIds = (await selectRelatives(tx, id).where(isActive(tx)).execute()).map(
    (relative) => relative.id,
  );
  const leavingIds = [id, ...relativeIds];

  await keepAnAdmin(tx, leavingIds);

  for (const leavingId of leavingIds) {
    await updatePerson(tx, leavingId, {
      last_active_day: tx.today,
      is_suspended: leavingId !== id,
    });
    await endSessionsOf(tx, leavingId);
    await revokeLinks(tx, leavingId);
  }

  await releaseFutureSeats(tx, leavingIds);
  await audit(tx, actor, [{ kind: 'person.deactivated', subjectId: id, details: { relativeIds } }]);
}

/** Seats that were freed are not taken back: they may be someone else's by now. */
export async function reactivatePerson(
  tx: Tx,
  actor: Actor,
  { id }: { id: number },
): Promise<void> {
  const person = found(await findPerson(tx, { id }));
  if (person.isActive) return;

  const employee =
    person.employee_id === null ? undefined : await findPerson(tx, { id: person.employee_id });
  if (employee && !employee.isActive)
    throw conflict('employee_inactive', { name: fullName(employee) });

  const relativeIds = (
    await selectRelatives(tx, id).where('is_suspended', '=', true).execute()
  ).map((relative) => relative.id);

  for (const returningId of [id, ...relativeIds]) {
    await updatePerson(tx, returningId, { last_active_day: null, is_suspended: false });
  }

  await audit(tx, actor, [{ kind: 'person.reactivated', subjectId: id, details: { relativeIds } }]);
}
