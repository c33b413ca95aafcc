import type { Db } from '../../db/database';
import { createTx, type Tx } from '../../db/tx';
import { StartError } from '../../start-error';
import { wordsFor } from '../../words';
import { issueLink } from '../mail';
import { createPerson } from '../people';
import { createTenant, findPublicTenant, tenantIdOfHost } from '../tenant';
import { firstFolder, type Founding } from './defaults';

export const FIRST_LINK_DAYS = 7;

export async function issueAdminLink(tx: Tx, personId: number, address: string): Promise<string> {
  const link = await issueLink(tx, {
    personId,
    purpose: 'password',
    address,
    destination: null,
    hours: FIRST_LINK_DAYS * 24,
  });

  return `${link}?path=/admin`;
}

/** Creates a tenant and its admin, and returns the link with which they set a password. */
export async function foundTenant(db: Db, founding: Founding, now: Date): Promise<string> {
  const { entity, admin } = founding;
  const host = new URL(founding.url).hostname;

  if (await findPublicTenant(db, entity))
    throw new StartError(`Tenant ${entity} exists already: give --entity another number.`);

  const neighbour = await tenantIdOfHost(db, host);
  if (neighbour)
    throw new StartError(`Tenant ${neighbour} lives at ${host}: give --url another host name.`);

  const folder = firstFolder(founding);
  await createTenant(db, folder, { hosts: [host], isDemo: false });

  const tx = createTx(db, folder.tenant, now);
  const t = wordsFor(tx.locale, 'setup');

  const { id } = await createPerson(tx, {
    name: t('admin.name'),
    surname: t('admin.surname'),
    email: admin,
    role: 'admin',
    kind: 'employee',
  });

  return issueAdminLink(tx, id, admin);
}
