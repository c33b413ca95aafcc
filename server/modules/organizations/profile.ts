import type { adminOrganizationsApi, OrganizationProfile } from '@contract/api/admin/organizations';
import type { InputOf } from '@contract/endpoint';
import { LOGO_FORMATS } from '@contract/rules/organizations';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { audit } from '../audit';
import { discardFiles, fileUrl, prepareImage, storeFiles, type Storing } from '../files';
import { accountState } from '../people';
import { lockRepresented, requireRepresented, selectRepresentatives } from './representatives';

const LOGO_PIXELS = { width: 480, height: 480 };

export async function showOrganization(
  tx: Tx,
  actor: Actor,
  id: number,
): Promise<OrganizationProfile> {
  const { business_name, logo, ...organization } = await requireRepresented(tx, actor, id);

  const representatives = await selectRepresentatives(tx, id)
    .select(['name', 'surname', 'email'])
    .select(accountState(tx).as('state'))
    .execute();

  return {
    ...organization,
    bussiness_name: business_name,
    logo: logo && fileUrl(tx.tenant, logo),
    representatives,
  };
}

const recordChange = (tx: Tx, actor: Actor, id: number, fields: string[]) =>
  audit(tx, actor, [{ kind: 'organization.updated', subjectId: id, details: { fields } }]);

export async function updateContacts(
  tx: Tx,
  actor: Actor,
  { id, ...changes }: InputOf<typeof adminOrganizationsApi.updateContacts>,
): Promise<void> {
  const { fantasy_name } = await lockRepresented(tx, actor, id);

  await tx.db
    .updateTable('organizations')
    .set({ fantasy_name, ...changes })
    .where('id', '=', id)
    .execute();
  await recordChange(tx, actor, id, Object.keys(changes));
}

/** Replaces the logo, or without an image removes it. */
export async function setLogo(
  call: Storing,
  { id, image }: { id: number; image?: Blob },
): Promise<void> {
  await call.transact((tx) => requireRepresented(tx, call.actor, id));

  const content =
    image &&
    (await prepareImage(image, {
      field: 'image',
      formats: LOGO_FORMATS,
      resize: { ...LOGO_PIXELS, fit: 'inside', withoutEnlargement: true },
      output: 'webp',
    }));

  await storeFiles(call, content ? [content] : [], async (tx, keep) => {
    const before = await lockRepresented(tx, call.actor, id);
    const logo = content ? await keep(content, { purpose: 'logo', isPublic: true }) : null;

    await tx.db.updateTable('organizations').set({ logo }).where('id', '=', id).execute();
    await discardFiles(tx, [before.logo]);
    await recordChange(tx, call.actor, id, ['logo']);
  });
}
