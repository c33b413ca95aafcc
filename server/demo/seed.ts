import type { Database } from '../db/database';
import { createTx, type Tx } from '../db/tx';
import { hashPassword } from '../modules/people';
import { changeSettings, createTenant, type TenantFolder } from '../modules/tenant';
import { createAccounts } from './accounts';
import { createAgreements } from './agreements';
import { createCalendars } from './calendars';
import { createCertificates } from './certificates';
import { createConversations } from './chat';
import { createCheckin } from './checkin';
import { createClassroom } from './classroom';
import { createCommunity } from './community';
import { createDetails } from './details';
import { createDiscovery } from './discovery';
import { createFamilies } from './families';
import { createGuides } from './guides';
import { createHappenings, quietly } from './happenings';
import { createImpact } from './impact';
import { createKeys } from './keys';
import { createOutcomes } from './outcomes';
import { createCast, DEMO_PASSWORD } from './people';
import { createPremium } from './premium';
import { createPrivacy } from './privacy';
import { createProfiles } from './profiles';
import { createProgramme } from './programme';
import { createReports } from './reports';
import { createRoster } from './roster';
import { createShifts } from './shifts';
import { stageOf, type Storage } from './stage';
import { daysAgo } from './story';
import { createTalents } from './talents';

const MAIN_TENANT = 3612;
const PROGRAMME_AGE_DAYS = 600;

export const demoHostOf = (tenantId: number) => `${tenantId}.localhost`;

async function seedTenant(
  tx: Tx,
  folder: TenantFolder,
  passwordHash: string,
  storage: Storage,
): Promise<void> {
  const { id } = folder.tenant;
  const hosts = [
    demoHostOf(id),
    ...(id === MAIN_TENANT ? ['localhost', '127.0.0.1', '[::1]'] : []),
  ];

  await createTenant(tx.db, folder, { hosts, isDemo: true });

  const cast = await createCast(daysAgo(tx, PROGRAMME_AGE_DAYS), passwordHash);
  const stage = stageOf(tx, cast, storage);

  await quietly(tx, async () => {
    await createProgramme(tx, cast);
    await createDetails(stage);
    await createOutcomes(stage);
    await createDiscovery(stage);
    await createHappenings(stage);
    await createGuides(stage);
    await createClassroom(stage);
    await createCertificates(stage);
    await createShifts(stage);
    await createCheckin(stage);
  });

  await createFamilies(stage);
  await createCalendars(stage);
  await createConversations(stage);
  await createProfiles(tx, cast);
  await createAccounts(tx, cast);
  await createCommunity(stage);
  await createTalents(stage);
  await createImpact(stage, id === MAIN_TENANT);
  await createPremium(stage);
  await createAgreements(stage);
  await createRoster(stage);
  await createReports(stage);
  await createPrivacy(stage);
  await createKeys(stage);
}

/** Each tenant is one transaction, so an interrupted seeding resumes where it stopped. */
export async function seedMissingTenants(
  { database, ...storage }: Storage & { database: Database },
  folders: TenantFolder[],
  report: (progress: string) => void,
): Promise<void> {
  const seeded = await database.transact(null, (db) =>
    db.selectFrom('tenants').select('id').execute(),
  );
  const missing = folders.filter(({ tenant }) => !seeded.some(({ id }) => id === tenant.id));
  if (missing.length === 0) return;

  const passwordHash = await hashPassword(DEMO_PASSWORD);

  for (const [index, folder] of missing.entries()) {
    report(`Seeding ${index + 1} of ${missing.length}: ${folder.tenant.name}`);

    await database.transact(folder.tenant.id, (db) =>
      seedTenant(createTx(db, folder.tenant, new Date()), folder, passwordHash, storage),
    );
  }

  await database.analyze();
}

/** Mailed links are built on a tenant's address, and the demo's depends on the port of this run. */
export async function setDemoAddresses(
  database: Database,
  folders: TenantFolder[],
  port: number,
): Promise<void> {
  for (const { tenant } of folders) {
    const host = tenant.id === MAIN_TENANT ? 'localhost' : demoHostOf(tenant.id);

    await database.transact(tenant.id, (db) =>
      changeSettings(createTx(db, tenant, new Date()), { public_url: `http://${host}:${port}` }),
    );
  }
}
