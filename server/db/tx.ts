import { sql } from 'kysely';

import type { Locale } from '@contract/locales';
import type { Tenant, TenantSettings } from '@contract/tenant-settings';
import { dayIn } from '@contract/time';

import { found } from '../refusal';
import type { Database, Db } from './database';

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

export type InTenant = <Result>(
  tenantId: number,
  work: (tx: Tx) => Promise<Result>,
) => Promise<Result>;

/** For work that no caller asks for, such as a job. The tenant's settings arrive with `begin`. */
export function inTenantOf(database: Database, clock: Clock): InTenant {
  return (id, work) =>
    database.transactFrom(
      id,
      sql<{ settings: TenantSettings }>`select settings from tenants where id = ${sql.lit(id)}`,
      (db, [row]) => work(createTx(db, { ...found(row).settings, id }, clock())),
    );
}
