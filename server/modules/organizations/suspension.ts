import { type Actor, requireScope } from '../../actor';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { audit } from '../audit';
import { representationChanged, suspensionChanged } from './events';
import { lockRepresented, selectRepresentatives } from './representatives';

/** Suspends an organization, or with no reason lifts its suspension. Its activities stay as they are. */
export async function setSuspension(
  tx: Tx,
  actor: Actor,
  { id, reason }: { id: number; reason: string | null },
): Promise<number> {
  requireScope(tx.tenant, actor, 'organizations.manage');

  const before = await lockRepresented(tx, actor, id);
  const isSuspended = reason !== null;
  if (before.suspension_reason === reason) return 0;

  await tx.db
    .updateTable('organizations')
    .set({ suspension_reason: reason })
    .where('id', '=', id)
    .execute();
  await audit(tx, actor, [
    { kind: isSuspended ? 'organization.suspended' : 'organization.reinstated', subjectId: id },
  ]);

  const representatives = await selectRepresentatives(tx, id).execute();
  await representationChanged.emit(tx, { personIds: idsOf(representatives) });
  await suspensionChanged.emit(tx, { id, isSuspended });

  return 1;
}
