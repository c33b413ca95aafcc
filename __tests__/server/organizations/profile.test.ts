import { adminOrganizationsApi } from '@contract/api/admin/organizations';
import { addOrganization } from '@server/modules/organizations/records';

import { dataOf, faultyFields, pngOf, tally, useApp } from '../../support/server';
import { kindsOf } from '../../support/server/participation';
import { sentDuring } from '../races';

const app = useApp();

const COLLEAGUE = { name: 'Lía', surname: 'Prueba', email: 'lia@example.test' };

async function scene(settings = {}) {
  const tenant = await app.tenant(settings);
  const representative = await tenant.member('initiative-manager', { kind: 'representative' });
  const id = await tenant.organization([representative]);

  return {
    tenant,
    admin: await tenant.member('admin'),
    representative,
    id,
    path: `admin/organizations/${id}`,
    mine: () => dataOf(representative.get('admin/organizations/mine')),
  };
}

test('representatives keep the contacts, and only admins say who it is in law', async () => {
  const { admin, representative, id, path, mine } = await scene();

  await dataOf(representative.patch(path, { fantasy_name: 'La Ceiba', phone: '55 1234 5678' }));
  await dataOf(admin.patch(`admin/organizations/records/${id}`, { tax_id: 'abc010101xx0' }));

  expect(faultyFields(await representative.patch(path, { tax_id: 'OTRO' }))).toEqual(['tax_id']);
  expect(faultyFields(await representative.patch(path, { website: 'javascript:1' }))).toEqual([
    'website',
  ]);
  expect(await mine()).toMatchObject({
    bussiness_name: 'Fundación de prueba',
    fantasy_name: 'La Ceiba',
    phone: '55 1234 5678',
    tax_id: 'ABC010101XX0',
  });
  expect(
    await dataOf(admin.get('admin/organizations/records', { 'filter[search]': 'ceiba abc01' })),
  ).toHaveLength(1);
});

test('a new logo ends the last one’s address', async () => {
  const { tenant, representative, id, path, mine } = await scene();
  const statusOf = async (url) => (await tenant.visitor().send({ method: 'GET', url })).status;

  async function setLogo() {
    await representative.call(adminOrganizationsApi.setLogo, { id, image: await pngOf(40, 40) });

    return (await mine()).logo;
  }

  const [first, second] = [await setLogo(), await setLogo()];
  expect([await statusOf(first), await statusOf(second)]).toEqual([404, 200]);

  await representative.delete(`${path}/logo`);
  expect([(await mine()).logo, await statusOf(second)]).toEqual([null, 404]);
});

test('an invited colleague is mailed a link, and represents the same organization', async () => {
  const { tenant, representative, id, path, mine } = await scene();
  const invited = await dataOf(representative.post(`${path}/representatives`, COLLEAGUE));

  expect(await tenant.mail()).toMatchObject([{ to: { address: COLLEAGUE.email } }]);
  expect((await mine()).representatives).toContainEqual({
    ...invited,
    ...COLLEAGUE,
    state: 'listed',
  });

  const colleague = await tenant.signIn(invited);

  expect((await dataOf(colleague.get('admin/organizations/mine'))).id).toBe(id);
});

test('an invitation takes over nobody’s account, and cannot be sent without end', async () => {
  const { admin, representative, path } = await scene();
  const invite = (email) => representative.post(`${path}/representatives`, { ...COLLEAGUE, email });

  expect(faultyFields(await invite(admin.email))).toEqual(['email']);

  const replies = [];
  for (let count = 0; count < 6; count += 1) replies.push(await invite(`c${count}@example.test`));

  expect(tally(replies)).toEqual({ 200: 5, '429 throttled': 1 });
});

test('where accounts are concealed only admins invite, so a representative learns of none', async () => {
  const { admin, representative, path } = await scene({ flags: ['conceal_accounts'] });
  const invite = async (member, email) =>
    (await member.post(`${path}/representatives`, { ...COLLEAGUE, email })).outcome;

  for (const email of [admin.email, COLLEAGUE.email])
    expect(await invite(representative, email)).toBe('403 admins_invite');

  expect(await invite(admin, COLLEAGUE.email)).toBe('200');
});

test('a removed outsider is signed out, and a removed employee stays as a volunteer', async () => {
  const { tenant, admin, representative, id, path } = await scene();
  const employee = await tenant.member('initiative-manager');
  const remove = (by, person) => by.delete(`${path}/representatives/${person.id}`);
  await admin.patch(`admin/people/${employee.id}`, { organization_id: id });

  expect((await remove(representative, representative)).outcome).toBe('403 own_representation');
  expect((await remove(representative, admin)).outcome).toBe('404 not_found');

  await dataOf(remove(representative, employee));
  await dataOf(remove(admin, representative));

  expect((await employee.get(path)).outcome).toBe('403 forbidden');
  expect((await representative.get(path)).outcome).toBe('401 unauthenticated');
});

test('a suspended organization’s representatives are told, read why and invite nobody', async () => {
  const { tenant, admin, representative, id, path, mine } = await scene();
  await admin.post(`admin/organizations/records/${id}/suspension`, { reason: 'Seguro vencido' });

  expect(await kindsOf(tenant, representative)).toEqual(['organizationSuspended']);
  expect((await mine()).suspension_reason).toBe('Seguro vencido');
  expect((await representative.post(`${path}/representatives`, COLLEAGUE)).outcome).toBe(
    '403 organization_suspended',
  );
});

test('of two organizations that are added under one name at once, the second is refused', async () => {
  const { tenant, admin } = await scene();
  const draft = { bussiness_name: 'Comedor Buen Día', type: 'foundation' };

  const outcome = await sentDuring(
    tenant,
    (tx) => addOrganization(tx, admin, draft),
    () => admin.call(adminOrganizationsApi.create, draft),
  );

  expect(outcome).toBe('422 invalid_input');
});

test('a search finds organizations by any of their names, whatever the accents and case', async () => {
  const { tenant, admin } = await scene();
  const id = await tenant.organization([], 'Ñandú Ríos');

  await dataOf(admin.patch(`admin/organizations/${id}`, { fantasy_name: 'El Árbol' }));

  expect(
    await dataOf(admin.call(adminOrganizationsApi.records, { 'filter[search]': 'ARBOL nandú' })),
  ).toMatchObject([{ id }]);
});
