import type { Db } from '../../db/database';
import { logoColumns } from './edit';
import type { TenantFolder } from './folder';

interface Placement {
  hosts: string[];
  isDemo: boolean;
}

export async function createTenant(
  db: Db,
  folder: TenantFolder,
  { hosts, isDemo }: Placement,
): Promise<void> {
  const { id, ...settings } = folder.tenant;

  await db
    .insertInto('tenants')
    .values({
      id,
      settings: JSON.stringify(settings),
      wording: JSON.stringify(folder.wording),
      ...logoColumns(folder.logo.content, folder.logo.type),
      is_demo: isDemo,
    })
    .execute();

  await db
    .insertInto('tenant_hosts')
    .values(hosts.map((host) => ({ host, tenant_id: id })))
    .execute();
}
