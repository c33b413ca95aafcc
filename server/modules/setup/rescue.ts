import { SYSTEM } from '../../actor';
import type { Db } from '../../db/database';
import { createTx } from '../../db/tx';
import { StartError } from '../../start-error';
import { findActivePerson } from '../people';
import { stepOwedBy } from '../session';
import { findPublicTenant } from '../tenant';
import { resetSecondStep } from '../twostep';
import { issueAdminLink } from './found';

/** Takes away an admin's second step, and returns a link with which they set a new password. */
export async function rescueAdmin(
  db: Db,
  { entity, admin }: { entity: number; admin: string },
  now: Date,
): Promise<string> {
  const tenant = await findPublicTenant(db, entity);
  if (!tenant) throw new StartError(`There is no tenant ${entity}.`);

  const tx = createTx(db, tenant, now);
  const person = await findActivePerson(tx, { email: admin });
  if (person?.role !== 'admin')
    throw new StartError(`${admin} is not an active admin of tenant ${entity}.`);

  if ((await stepOwedBy(tx, person.id)) === 'code') await resetSecondStep(tx, SYSTEM, person.id);

  return issueAdminLink(tx, person.id, admin);
}
