import { MAX_CATALOG_ITEMS } from '@contract/api/admin/catalogs';

import { dataOf, faultyFields, useApp } from '../../support/server';
import { profileOf } from '../profile/scene';

const app = useApp();

async function scene() {
  const tenant = await app.tenant({ flags: ['catalogTalents', 'interest_causes'] });
  const admin = await tenant.member('admin');

  return {
    tenant,
    admin,
    ana: await tenant.member(),
    add: async (catalog, title, more = {}) =>
      (await dataOf(admin.post(`admin/catalogs/${catalog}`, { title, ...more }))).id,
  };
}

test.each(['skills', 'causes', 'companies'])(
  '%s sort and search as Spanish does, and no title repeats',
  async (catalog) => {
    const { admin, add } = await scene();
    const path = `admin/catalogs/${catalog}`;
    const titles = async (query = {}) =>
      (await dataOf(admin.get(path, query))).map(({ title }) => title);

    const id = await add(catalog, 'Óptica');
    for (const title of ['Ñandú', 'nutrición']) await add(catalog, title);

    expect(await titles()).toEqual(['nutrición', 'Ñandú', 'Óptica']);
    expect(await titles({ 'filter[search]': 'OPT' })).toEqual(['Óptica']);

    expect(faultyFields(await admin.post(path, { title: ' optica ' }))).toEqual(['title']);
    expect(faultyFields(await admin.patch(`${path}/${id}`, { title: 'Nutrición' }))).toEqual([
      'title',
    ]);
    expect((await admin.patch(`${path}/${id}`, { title: 'ÓPTICA' })).status).toBe(200);
  },
);

test('people are offered what admins write, and a rename leaves the rest of an item alone', async () => {
  const { tenant, admin, add } = await scene();
  const skill = await add('skills', 'Inglés', { url: 'https://example.test/ingles' });
  const cause = await add('causes', 'Agua', { cover: 'river' });

  await dataOf(admin.patch(`admin/catalogs/skills/${skill}`, { title: 'Inglés oral' }));
  await dataOf(admin.patch(`admin/catalogs/causes/${cause}`, { title: 'Ríos' }));

  expect(await dataOf(tenant.visitor().get(`entity/${tenant.id}/skills`))).toEqual([
    { id: skill, title: 'Inglés oral', url: 'https://example.test/ingles', evaluation: null },
  ]);
  expect(await dataOf(tenant.visitor().get(`entity/${tenant.id}/interests`))).toEqual([
    { id: cause, title: 'Ríos', cover: 'river', url: null, evaluation: null },
  ]);
});

test('a removed skill or cause leaves the profiles that were counted as having it', async () => {
  const { tenant, admin, ana, add } = await scene();
  const [skill, cause] = [await add('skills', 'Inglés'), await add('causes', 'Agua')];
  await tenant.activity({ cause_id: cause });
  await dataOf(ana.post('profile/skills', { skills: [skill] }));
  await dataOf(ana.post('profile/interests', { interests: [cause] }));

  for (const [catalog, id] of [
    ['skills', skill],
    ['causes', cause],
  ]) {
    expect(await dataOf(admin.get(`admin/catalogs/${catalog}`))).toMatchObject([{ people: 1 }]);
    await dataOf(admin.delete(`admin/catalogs/${catalog}/${id}`));
  }

  expect(await profileOf(ana)).toMatchObject({ skills: [], interests: [] });
  expect(await tenant.rows('activities')).toMatchObject([{ cause_id: null }]);
});

test('people follow the renaming of their company, and keep it when it is removed', async () => {
  const { admin, ana, add } = await scene();
  const path = `admin/catalogs/companies/${await add('companies', 'Norte')}`;
  await dataOf(ana.post('profile', { company: 'Norte' }));

  await dataOf(admin.patch(path, { title: 'Norte S. A.' }));
  expect(await dataOf(admin.get('admin/catalogs/companies'))).toMatchObject([{ people: 1 }]);

  await dataOf(admin.delete(path));
  expect((await profileOf(ana)).volunteeringFields.company).toBe('Norte S. A.');
});

test('a catalogue never outgrows its first page', async () => {
  const { tenant, admin } = await scene();
  const rows = Array.from({ length: MAX_CATALOG_ITEMS }, (_, index) => ({ title: `H${index}` }));
  await tenant.transact(({ db }) => db.insertInto('skills').values(rows).execute());

  expect(
    (await admin.post('admin/catalogs/skills', { title: 'Una más' })).body.errors.title,
  ).toEqual(['La lista admite 200 como máximo.']);
  expect((await admin.get(`entity/${tenant.id}/skills`)).body.meta.last_page).toBe(1);
});
