import type { adminTenantApi } from '@contract/api/admin/tenant';
import type { InputOf } from '@contract/endpoint';
import { matchLocale } from '@contract/locales';
import { spokenLocales } from '@contract/tenant';
import type { TenantSettings } from '@contract/tenant-settings';

import type { Actor } from '../../actor';
import { digest } from '../../db/secrets';
import type { Tx } from '../../db/tx';
import { audit } from '../audit';
import { timeZoneSet } from './events';

// `tenants` has no row-level security, so each statement here names its row.

const record = (tx: Tx, actor: Actor, fields: string[]) =>
  audit(tx, actor, [{ kind: 'tenant.updated', subjectId: tx.tenant.id, details: { fields } }]);

export async function changeSettings(
  { db, tenant }: Tx,
  changes: Partial<TenantSettings>,
): Promise<void> {
  const stored = await db
    .selectFrom('tenants')
    .select('settings')
    .where('id', '=', tenant.id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow();
  const settings = { ...stored.settings, ...changes };

  // Spanish follows the country.
  settings.language = matchLocale(settings.language, spokenLocales(settings)) ?? settings.language;
  settings.flags = [...new Set(settings.flags)];

  await db
    .updateTable('tenants')
    .set({ settings: JSON.stringify(settings) })
    .where('id', '=', tenant.id)
    .execute();
}

export async function editSettings(
  tx: Tx,
  actor: Actor,
  changes: InputOf<typeof adminTenantApi.update>,
): Promise<void> {
  await changeSettings(tx, changes);
  if (changes.time_zone) await timeZoneSet.emit(tx, { timeZone: changes.time_zone });
  await record(tx, actor, Object.keys(changes));
}

export const logoColumns = (content: Buffer, type: string) => ({
  logo: content,
  logo_type: type,
  logo_version: digest(content).slice(0, 8),
});

export async function setLogo(tx: Tx, actor: Actor, png: Buffer): Promise<void> {
  await tx.db
    .updateTable('tenants')
    .set(logoColumns(png, 'image/png'))
    .where('id', '=', tx.tenant.id)
    .execute();
  await record(tx, actor, ['logo']);
}
