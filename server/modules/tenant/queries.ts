import type { PublicTenant } from '@contract/api/tenant';

import type { Db } from '../../db/database';

export async function tenantIdOfHost(db: Db, host: string): Promise<number | undefined> {
  const row = await db
    .selectFrom('tenant_hosts')
    .select('tenant_id')
    .where('host', '=', host.toLowerCase())
    .executeTakeFirst();

  return row?.tenant_id;
}

export async function findPublicTenant(db: Db, id: number): Promise<PublicTenant | undefined> {
  const row = await db
    .selectFrom('tenants')
    .select(['settings', 'wording', 'logo_version'])
    .where('id', '=', id)
    .executeTakeFirst();

  return (
    row && {
      ...row.settings,
      id,
      wording: row.wording,
      logo_url: `/api/entity/${id}/logo?v=${row.logo_version}`,
    }
  );
}

export function findLogo(db: Db, id: number) {
  return db
    .selectFrom('tenants')
    .select(['logo as body', 'logo_type as type'])
    .where('id', '=', id)
    .executeTakeFirst();
}
