import { adminTenantApi, LOGO_FORMATS } from '@contract/api/admin/tenant';
import { tenantApi } from '@contract/api/tenant';
import { ICON_SIZES } from '@contract/page';

import type { Tx } from '../../db/tx';
import { type Download, handle, handleInSteps, implement } from '../../http/route';
import { found } from '../../refusal';
import { changingOne } from '../../replies';
import { prepareImage } from '../files';
import { editSettings, setLogo } from './edit';
import { drawIcon } from './icon';
import { findNotice, setPrivacyNotice } from './notice';
import { findLogo, findPublicTenant } from './queries';

const showTenant = async ({ db, tenant }: Tx) => ({
  data: found(await findPublicTenant(db, tenant.id)),
});

const publicRoutes = implement<typeof tenantApi>({
  show: handle(tenantApi.show, showTenant),

  privacyNotice: handle(tenantApi.privacyNotice, async (tx) => {
    const { published_at, ...notice } = await findNotice(tx);

    return { data: { ...notice, published_at: published_at?.toISOString() ?? null } };
  }),
});

const adminRoutes = implement<typeof adminTenantApi>({
  update: handle(adminTenantApi.update, async (tx, actor, changes) => {
    await editSettings(tx, actor, changes);

    return showTenant(tx);
  }),

  setLogo: handleInSteps(adminTenantApi.setLogo, async ({ transact, actor }, { logo }) => {
    const { content } = await prepareImage(logo, {
      field: 'logo',
      formats: LOGO_FORMATS,
      resize: { width: 1024, height: 256, fit: 'inside', withoutEnlargement: true },
      output: 'png',
    });

    return transact(async (tx) => {
      await setLogo(tx, actor, content);

      return showTenant(tx);
    });
  }),

  setPrivacyNotice: handle(adminTenantApi.setPrivacyNotice, changingOne(setPrivacyNotice)),
});

export const routes = [...publicRoutes, ...adminRoutes];

const loadLogo = async ({ db, tenant }: Tx) => found(await findLogo(db, tenant.id));

export const downloads: Download[] = [
  {
    path: 'entity/{entity}/logo',
    summary: 'The tenant’s logo',
    types: ['image/*'],
    serve: async ({ transact }) => ({ ...(await transact(loadLogo)), isPublic: true }),
  },
  {
    path: 'entity/{entity}/icon/{size}',
    summary: `The logo as a square icon, ${ICON_SIZES.join(' or ')} pixels wide`,
    types: ['image/png'],
    async serve({ transact }, params) {
      const size = found(ICON_SIZES.find((each) => String(each) === params.size));
      const logo = await transact(loadLogo);

      return { body: await drawIcon(logo.body, size), type: 'image/png', isPublic: true };
    },
  },
];
