import { sql } from 'kysely';

import { can, ROLES } from '@contract/permissions';

import { type Actor, type Person, requirePerson } from '../../actor';
import type { Tx } from '../../db/tx';
import { conflict } from '../../refusal';
import { audit } from '../audit';
import { isActive } from '../people';
import { endSessionsWhere, HAS_TWO_STEP, MUST_SET_UP_TWO_STEP, stepOwedBy } from '../session';

const managerRoles = ({ tenant }: Tx) =>
  ROLES.filter((role) => can(tenant, role, 'backoffice.enter'));

async function isRequired({ db }: Tx): Promise<boolean> {
  const policy = await db.selectFrom('access_policies').selectAll().executeTakeFirst();

  return policy?.requires_two_step ?? false;
}

export const isRequiredOf = async (tx: Tx, { role }: Person) =>
  managerRoles(tx).includes(role) && isRequired(tx);

export async function showPolicy(tx: Tx) {
  const counts = await tx.db
    .selectFrom('people')
    .select([
      sql<number>`count(*)::integer`.as('managers'),
      sql<number>`(count(*) filter (where ${HAS_TWO_STEP}))::integer`.as('protected'),
    ])
    .where('role', 'in', managerRoles(tx))
    .where(isActive(tx))
    .executeTakeFirstOrThrow();

  return { data: { ...counts, is_required: await isRequired(tx) } };
}

export async function savePolicy(tx: Tx, actor: Actor, requires: boolean): Promise<void> {
  // Or saving would sign out the one who saves.
  if (requires && (await stepOwedBy(tx, requirePerson(actor).id)) !== 'code')
    throw conflict('two_step_own_first');

  const policy = { requires_two_step: requires };

  await tx.db
    .insertInto('access_policies')
    .values(policy)
    .onConflict((clash) => clash.constraint('access_policies_pkey').doUpdateSet(policy))
    .execute();

  await endSessionsWhere(tx, MUST_SET_UP_TWO_STEP);
  await audit(tx, actor, [
    { kind: requires ? 'twoStep.required' : 'twoStep.waived', subjectId: tx.tenant.id },
  ]);
}
