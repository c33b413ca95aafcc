import { tenantApi } from '@contract/api/tenant';

import { handle, implement } from '../../http/route';
import { found } from '../../refusal';
import { findPublicTenant } from './queries';

export { createTenant } from './create';
export { readTenantFolder, type TenantFolder } from './folder';
export { findLogo, findPublicTenant, tenantIdOfHost } from './queries';

export const routes = implement<typeof tenantApi>({
  show: handle(tenantApi.show, async ({ db, tenant }) => ({
    data: found(await findPublicTenant(db, tenant.id)),
  })),
});
