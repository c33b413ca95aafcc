import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { audit } from '../audit';
import { endSessionsOf } from '../session';
import { removeAuthenticator } from './codes';
import { warnOwner } from './warn';

/** For someone who has lost their phone and their recovery codes. */
export async function resetSecondStep(tx: Tx, actor: Actor, personId: number): Promise<void> {
  await removeAuthenticator(tx, personId);
  await endSessionsOf(tx, [personId]);
  await warnOwner(tx, personId, 'twoStepOff');
  await audit(tx, actor, [{ kind: 'twoStep.reset', subjectId: personId }]);
}
