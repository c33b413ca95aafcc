import type { Locale } from '@contract/locales';
import type { Tenant } from '@contract/tenant-settings';
import { dayIn } from '@contract/time';

import type { Db } from './database';

export type Clock = () => Date;

/** What every command works in: one transaction, in one tenant, at one moment. */
export interface Tx {
  db: Db;
  tenant: Tenant;
  now: Date;
  /** In the tenant's time zone. */
  today: string;
  /** The language of the reply. */
  locale: Locale;
}

export function createTx(db: Db, tenant: Tenant, now: Date, locale = tenant.language): Tx {
  return { db, tenant, now, today: dayIn(tenant.time_zone, now), locale };
}
