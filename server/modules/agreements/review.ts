import { type Actor, personIdOf, requireScope } from '../../actor';
import type { Tx } from '../../db/tx';
import { conflict, forbidden, invalid } from '../../refusal';
import type { ActivityChange } from '../activities';
import { audit } from '../audit';
import { discardFiles } from '../files';
import { contractDeleted, contractMoved } from './events';
import { findContract, lockVolunteering, partiesOf } from './queries';

async function lockContract(tx: Tx, actor: Actor, id: number) {
  requireScope(tx.tenant, actor, 'contracts.review');

  const { application_id: volunteeringId, file } = await findContract(tx, id);
  const volunteering = await lockVolunteering(tx, actor, volunteeringId);
  if (volunteering.user_id === personIdOf(actor)) throw forbidden('own_contract');

  return { volunteering, file };
}

/** Rejects with a reason, or without one approves. It names a version, so nothing unseen is approved. */
export async function reviewContract(
  tx: Tx,
  actor: Actor,
  { id, reason }: { id: number; reason: string | null },
): Promise<number> {
  const { volunteering } = await lockContract(tx, actor, id);
  const state = reason === null ? 'approved' : 'rejected';

  if (volunteering.file?.id !== id) throw conflict('contract_replaced');
  if (volunteering.file.state === state && volunteering.file.reason === reason) return 0;

  await tx.db.updateTable('contracts').set({ state, reason }).where('id', '=', id).execute();
  await audit(tx, actor, [{ kind: `contract.${state}`, subjectId: id }]);
  await contractMoved.emit(tx, { id, state, ...partiesOf(volunteering, actor) });

  return 1;
}

/** For a file that should never have been uploaded, or a contract that is to be drawn afresh. */
export async function removeContract(tx: Tx, actor: Actor, { id }: { id: number }) {
  const { volunteering, file } = await lockContract(tx, actor, id);

  await tx.db.deleteFrom('contracts').where('id', '=', id).execute();
  await discardFiles(tx, [file]);
  await audit(tx, actor, [
    { kind: 'contract.deleted', subjectId: id, details: { volunteeringId: volunteering.id } },
  ]);
  await contractDeleted.emit(tx, { id, activityId: volunteering.activity_id });
}

/** Contracts go with their activity, so moving it would hand them to an organization that is no party. */
export async function keepOrganization({ db }: Tx, { before, after }: ActivityChange) {
  if (before.beneficiary?.id === after.beneficiary?.id) return;

  const contract = await db
    .selectFrom('contracts')
    .innerJoin('applications', 'applications.id', 'contracts.application_id')
    .select('contracts.id')
    .where('activity_id', '=', after.id)
    .limit(1)
    .executeTakeFirst();

  if (contract) throw invalid({ organization_id: { code: 'activity_has_contracts' } });
}
