import type { adminStaffApi } from '@contract/api/admin/staff';
import type { InputOf } from '@contract/endpoint';
import { can, type Role } from '@contract/permissions';
import { fullName } from '@contract/text';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { conflict, found } from '../../refusal';
import { handOverActivities } from '../activities';
import { audit } from '../audit';
import { findPerson, setArticulator } from '../people';
import { loadPeople } from './queries';

type Api = typeof adminStaffApi;

async function requireFit(tx: Tx, id: number, fits: (role: Role) => boolean): Promise<void> {
  const person = found(await findPerson(tx, { id }));

  if (!person.isActive) throw conflict('person_inactive', { name: fullName(person) });
  if (!fits(person.role)) throw conflict('person_lacks_role', { name: fullName(person) });
}

export async function assignArticulator(
  tx: Tx,
  actor: Actor,
  input: InputOf<Api['assignArticulator']>,
): Promise<number> {
  const { articulator_id: articulatorId } = input;
  const people = await loadPeople(tx, input.ids);

  if (articulatorId !== null)
    await requireFit(tx, articulatorId, (role) => role === 'user-articulator');

  // Nobody is their own dependent.
  const ids = idsOf(people);
  await setArticulator(
    tx,
    ids.filter((id) => id !== articulatorId),
    articulatorId,
  );
  await setArticulator(
    tx,
    ids.filter((id) => id === articulatorId),
    null,
  );

  await audit(
    tx,
    actor,
    ids.map((id) => ({
      kind: 'person.updated',
      subjectId: id,
      details: { fields: ['articulator_id'] },
    })),
  );

  return ids.length;
}

export async function handOver(
  tx: Tx,
  actor: Actor,
  { id, what, successor_id: successorId }: InputOf<Api['handOver']>,
): Promise<number> {
  await loadPeople(tx, [id]);

  if (what === 'dependents') {
    const dependents = await tx.db
      .selectFrom('people')
      .select('id')
      .where('articulator_id', '=', id)
      .execute();

    return assignArticulator(tx, actor, {
      ids: idsOf(dependents),
      articulator_id: successorId,
    });
  }

  await requireFit(tx, successorId, (role) => can(tx.tenant, role, 'activities.manage'));
  const activityIds = await handOverActivities(tx, id, successorId);

  await audit(
    tx,
    actor,
    activityIds.map((subjectId) => ({
      kind: 'activity.updated',
      subjectId,
      details: { from: id, to: successorId },
    })),
  );

  return activityIds.length;
}
