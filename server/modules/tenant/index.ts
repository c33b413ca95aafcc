import { tenantApi } from '@contract/api/tenant';

import { type Download, handle, implement } from '../../http/route';
import { found } from '../../refusal';
import { findLogo, findPublicTenant } from './queries';

export { createTenant } from './create';
export { readTenantFolder, type TenantFolder } from './folder';
export { findPublicTenant, tenantIdOfHost } from './queries';

export const routes = implement<typeof tenantApi>({
  show: handle(tenantApi.show, async ({ db, tenant }) => ({
    data: found(await findPublicTenant(db, tenant.id)),
  })),
});

export const downloads: Download[] = [
  {
    path: 'entity/{entity}/logo',
    serve: async ({ transact }) => ({
      ...found(await transact(({ db, tenant }) => findLogo(db, tenant.id))),
      isPublic: true,
    }),
  },
];
