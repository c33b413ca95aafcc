import { sql } from 'kysely';

import { adminActivitiesApi } from '@contract/api/admin/activities';
import { adminCatalogsApi } from '@contract/api/admin/catalogs';
import { adminHoursApi } from '@contract/api/admin/hours';
import { adminImpactApi } from '@contract/api/admin/impact';
import { adminOrganizationsApi } from '@contract/api/admin/organizations';
import { adminPremiumApi } from '@contract/api/admin/premium';
import { adminQuestionsApi } from '@contract/api/admin/questions';
import { adminResultsApi } from '@contract/api/admin/results';
import { adminStaffApi } from '@contract/api/admin/staff';
import { adminTenantApi } from '@contract/api/admin/tenant';
import { hoursApi } from '@contract/api/hours';
import { IMPACT_SECTIONS } from '@contract/rules/impact';
import { isMessageKey } from '@server/words';

import { dataOf, DAY, day, useApp } from '../../support/server';
import { csvOf } from '../../support/server/documents';

const app = useApp();

async function scene(settings = {}) {
  const tenant = await app.tenant(settings);
  const admin = await tenant.member('admin', { name: '=Ada', surname: 'Mora' });
  const person = await tenant.person('user', { name: 'Leo', surname: 'Paz' });

  await dataOf(admin.post(`admin/people/${person.id}/deactivate`));

  return {
    tenant,
    admin,
    person,
    run: (statement) => tenant.transact(({ db }) => sql.raw(statement).execute(db)),
  };
}

test.each([
  'delete from audit_log',
  `update audit_log set details = '{}'`,
  'update audit_log set actor_id = null',
])('the database refuses to %s', async (statement) => {
  await expect((await scene()).run(statement)).rejects.toThrow('cannot be rewritten');
});

test('an erasure empties the details about its person, and allows nothing more', async () => {
  const { tenant, admin, person, run } = await scene();

  await dataOf(admin.post(`admin/people/${person.id}/erase`));

  expect((await tenant.rows('audit_log')).map(({ details }) => details)).toEqual([{}, {}]);
  expect(await dataOf(admin.get('admin/audit'))).toMatchObject([
    { kind: 'person.erased', actor: '=Ada Mora', record: 'Persona anónima' },
    { kind: 'person.deactivated', record: 'Persona anónima' },
  ]);
  await expect(run(`update audit_log set kind = 'person.updated'`)).rejects.toThrow(
    'cannot be rewritten',
  );
});

test('an entry about an application or hours names the person and the activity, until they are erased', async () => {
  const { tenant, admin } = await scene({ flags: ['has_hours'] });
  const eva = await tenant.person('user', { name: 'Eva', surname: 'Luna' });
  const activity = await tenant.activity({ title: 'Vivero' });
  const ids = [await tenant.seat(eva, activity)];
  const work = { hours: 2, activity_day: day(0), commentary: 'Plantó' };

  const records = async (subject: string) =>
    (await dataOf(admin.get('admin/audit', { 'filter[subject]': subject }))).map(
      ({ record }) => record,
    );

  await dataOf(admin.post('admin/attendance', { ids, attendance: 'attended' }));
  await dataOf(admin.call(adminHoursApi.enter, { ...work, ids }));

  expect(await records('attendance')).toEqual(['Eva Luna · Vivero']);
  expect(await records('hours')).toEqual(['Eva Luna · Vivero']);

  await dataOf(admin.post(`admin/people/${eva.id}/erase`));

  expect(await records('hours')).toEqual(['Persona anónima · Vivero']);
});

test('an export of someone’s hours names them, and one of everyone’s names nobody', async () => {
  const { admin, person } = await scene({ flags: ['has_hours'] });

  csvOf(await admin.call(hoursApi.export, { id: person.id, format: 'csv' }));
  csvOf(await admin.call(adminHoursApi.export, { format: 'csv' }));

  expect(await dataOf(admin.get('admin/audit', { 'filter[only]': 'exports' }))).toMatchObject([
    { kind: 'hours.exported', record: '' },
    { kind: 'hours.exported', record: 'Leo Paz' },
  ]);
});

test('a record shows by its name, and by its number once it is gone', async () => {
  const { admin } = await scene();
  const latest = async () => (await dataOf(admin.get('admin/audit')))[0].record;
  const { id } = await dataOf(
    admin.call(adminCatalogsApi.create, { catalog: 'causes', title: 'Ríos' }),
  );

  expect(await latest()).toBe('Ríos');

  await dataOf(admin.call(adminCatalogsApi.remove, { catalog: 'causes', id }));

  expect(await latest()).toBe(`#${id}`);
});

test('an entry about a shift names its activity', async () => {
  const { tenant, admin } = await scene();
  const { id } = await tenant.activity({ title: 'Vivero' });
  const span = { starts_at: `${day(1)}T10:00:00Z`, ends_at: `${day(1)}T12:00:00Z` };

  await dataOf(admin.post(`admin/activities/${id}/slots`, span));

  expect(await dataOf(admin.get('admin/audit', { 'filter[subject]': 'shift' }))).toMatchObject([
    { record: 'Vivero' },
  ]);
});

test('a change to a setting is not shown as one to a record with the tenant’s number', async () => {
  const { admin } = await scene({ flags: ['impact', 'premium'] });

  await dataOf(admin.call(adminQuestionsApi.save, { section: 'custom', questions: [] }));
  await dataOf(admin.call(adminImpactApi.removeImage, { section: IMPACT_SECTIONS[0] }));
  await dataOf(admin.call(adminPremiumApi.saveOffer, { months: 6, needs_approval: false }));

  expect((await dataOf(admin.get('admin/audit'))).slice(0, 3)).toMatchObject([
    { kind: 'plan.described', record: '' },
    { kind: 'impact.updated', record: '' },
    { kind: 'questions.updated', record: '' },
  ]);
});

test('an entry about a representative names their organization', async () => {
  const tenant = await app.tenant();
  const admin = await tenant.member('admin');
  const id = await tenant.organization([], 'Comedor Buen Día');
  const invitee = { name: 'Rita', surname: 'Paz', email: 'rita@example.test' };

  await dataOf(admin.post(`admin/organizations/${id}/representatives`, invitee));

  expect(
    await dataOf(admin.get('admin/audit', { 'filter[subject]': 'representative' })),
  ).toMatchObject([{ record: 'Comedor Buen Día' }]);
});

test('the trail filters by person, subject, day and exports, and its own export is on it', async () => {
  const { admin } = await scene();
  const kinds = async (filters) =>
    (await dataOf(admin.get('admin/audit', filters))).map(({ kind }) => kind);

  app.clock.advance(DAY);
  const [, entry] = csvOf(await admin.get('admin/audit/export', { format: 'csv' }));

  expect(entry.slice(1, 5)).toEqual(["'=Ada Mora", 'Persona', 'desactivación', 'Leo Paz']);
  expect(await kinds({})).toEqual(['audit.exported', 'person.deactivated']);

  for (const filters of [
    { 'filter[search]': 'leo' },
    { 'filter[subject]': 'person' },
    { 'filter[only]': 'changes' },
    { to: day(0) },
  ])
    expect(await kinds(filters)).toEqual(['person.deactivated']);

  for (const filters of [{ 'filter[only]': 'exports' }, { from: day(1) }])
    expect(await kinds(filters)).toEqual(['audit.exported']);

  expect((await admin.get('admin/audit', { from: day(1), to: day(0) })).outcome).toBe(
    '422 audit_range_reversed',
  );
});

test('the details of an entry are worded, statuses and roles included', async () => {
  const { tenant, admin } = await scene();
  const person = await tenant.person();
  const activity = await tenant.activity({ acceptance: 'review' });

  await tenant.seat(person, activity);
  await dataOf(admin.patch(`admin/activities/${activity.id}`, { short_description: 'Otro' }));
  await dataOf(admin.patch(`admin/people/${person.id}`, { role: 'captain' }));

  const entries = await dataOf(admin.get('admin/audit'));

  expect(entries.slice(0, 3).map(({ details }) => details)).toEqual([
    'Datos: rol · Rol: Capitanía',
    'Datos: resumen · Estado: Abierta',
    'De: Pendiente · A: Seleccionado/a',
  ]);
});

test('every field whose edit goes on the trail has its words', () => {
  const edits = [
    adminActivitiesApi.update,
    adminOrganizationsApi.update,
    adminOrganizationsApi.updateContacts,
    adminResultsApi.save,
    adminStaffApi.update,
    adminTenantApi.update,
  ];

  const fields = new Set(edits.flatMap(({ input }) => Object.keys(input.fields)));

  expect([...fields].filter((field) => !isMessageKey(`audit:fields.${field}`))).toEqual(['id']);
});
