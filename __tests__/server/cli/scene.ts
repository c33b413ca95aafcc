import { openDatabase, openEngine } from '@server/db/database';
import { createTenant, readTenantFolder } from '@server/modules/tenant';
import { packagePath } from '@server/paths';
import { readSettings } from '@server/settings';

/** Works in tenant 3612 of the database that a process with these variables would open. */
export async function withDatabase(env, work) {
  const database = await openDatabase(await openEngine(readSettings(env)));

  return database.transact(3612, work).finally(database.close);
}

/** Stores that tenant with nothing in it. The demo seeds only the tenants that are missing. */
export function storeEmptyTenant(env, { isDemo }) {
  const folder = readTenantFolder(packagePath('tenants', '3612'));

  return withDatabase(env, (db) => createTenant(db, folder, { hosts: ['empty.test'], isDemo }));
}
