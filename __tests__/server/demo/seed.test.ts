import { readFileSync } from 'node:fs';

import { adminImportsApi } from '@contract/api/admin/imports';
import { dayIn } from '@contract/time';
import { readDemoTenants } from '@server/demo';
import { seedMissingTenants } from '@server/demo/seed';
import { packagePath } from '@server/paths';

import { dataOf, useApp } from '../../support/server';
import { checkBackup } from './backup-checks';
import { checkErasure } from './erasure-checks';

const app = useApp();
const folders = readDemoTenants(packagePath('tenants'));

const main = folders.find(({ tenant }) => tenant.id === 3612);

// Seeding takes longer than all the tests of this file, so whatever needs a full programme is here.
beforeAll(() => seedMissingTenants(app.seeding, [main], () => undefined), 120_000);

// The demo is dated around the real today.
beforeEach(() => app.clock.set(new Date().toISOString()));

async function signIn(account: string) {
  const browser = app.client().with({ host: 'localhost' });
  const [user] = await dataOf(
    browser.post('login', { email: `${account}@demo.test`, password: 'tequio-demo-2026' }),
  );

  return { browser, user };
}

test('five tenants ship, each with its own colour and logo', () => {
  expect(folders.map(({ tenant }) => tenant.id)).toEqual([3612, 4100, 5200, 6911, 7300]);
  expect(new Set(folders.map(({ tenant }) => tenant.brand_color)).size).toBe(5);
  expect(new Set(folders.map(({ logo }) => logo.content.toString())).size).toBe(5);
});

test.each([
  ['admin', 'admin'],
  ['captain', 'captain'],
  ['manager', 'initiative-manager'],
  ['articulator', 'user-articulator'],
  ['premium', 'user-read-only'],
  ['volunteer', 'user'],
  ['volunteer01', 'user'],
  ['volunteer40', 'user'],
  ['newcomer', 'user'],
])('%s@demo.test signs in as %s', async (account, role) => {
  expect((await signIn(account)).user.role_name).toBe(role);
});

test('the volunteer finds a full page of activities and a history of hours', async () => {
  const { browser, user } = await signIn('volunteer');
  const { totals } = (await browser.get(`user/${user.id}/activityHours`)).body;

  expect(await dataOf(browser.get('activity/allwithuser'))).toHaveLength(12);
  expect(totals.validated).toBeGreaterThan(0);
});

test('the admin finds work waiting', async () => {
  const { browser } = await signIn('admin');
  const { applications, hours, drafts } = await dataOf(browser.get('admin/overview'));

  expect(Math.min(applications, hours, drafts)).toBeGreaterThan(0);
});

describe('the tour', () => {
  const tourFile = (name: string) => readFileSync(packagePath('docs', name));

  test('finds its activities as it describes them', async () => {
    const { browser, user } = await signIn('volunteer');
    const found = {};

    for (const [, title] of String(tourFile('tour.md')).matchAll(/«(.+?)»/g))
      [found[title]] = await dataOf(browser.get('activity', { 'filter[withTitle]': title }));

    expect(found).toEqual({
      'Mil árboles para el bosque': expect.objectContaining({ acceptance: 'review' }),
      'Un techo en un fin de semana': expect.objectContaining({ quota: 10, occupied_quota: 10 }),
      'Mentorías para el primer empleo': expect.anything(),
      'Plantación en la ladera': expect.objectContaining({ occupied_quota: 25 }),
    });

    await dataOf(
      browser.post('activityHours', {
        user_id: user.id,
        activity_id: found['Mentorías para el primer empleo'].id,
        activity_day: dayIn('America/Mexico_City', app.clock.now()),
        hours: 1,
        commentary: 'Revisamos un currículum',
      }),
    );
  });

  test('imports its staff file without a fault', async () => {
    const { browser } = await signIn('admin');
    const file = new File([tourFile('sample-staff.csv')], 'sample-staff.csv');

    async function settled(call) {
      const { id } = await dataOf(call);
      await app.jobs.runDue();

      return dataOf(browser.get(`admin/imports/${id}`));
    }

    const { id, revision } = await settled(
      browser.call(adminImportsApi.upload, { kind: 'roster', name: file.name, file }),
    );
    const done = await settled(browser.post(`admin/imports/${id}/confirm`, { revision }));

    expect(done).toMatchObject({ state: 'done', counts: { new: 8, changed: 0, faulty: 0 } });
    expect(await dataOf(browser.get('admin/roster/areas'))).toContainEqual(
      expect.objectContaining({ area: 'Logística', employees: 8, uninvited: 6, uncoded: 2 }),
    );
  });
});

describe('backup', () => checkBackup(app));

// Last, since it erases the accounts.
describe('erasure', () => checkErasure(app, main.tenant));
