import {
  dataOf,
  faultyFields,
  login,
  mailedToken,
  NEW_PASSWORD,
  setPassword,
  useApp,
} from '../../support/server';

const app = useApp();

const HUGO = { name: 'Hugo', surname: 'Pérez-Gil', email: 'hugo@example.test' };

async function newScene() {
  const tenant = await app.tenant();
  const admin = await tenant.member('admin');

  return {
    tenant,
    admin,
    add: (fields) => admin.post('admin/people', { ...HUGO, ...fields }),
    edit: ({ id }, fields) => admin.patch(`admin/people/${id}`, fields),
  };
}

test('an invited person is listed until they set a password with their link', async () => {
  const { tenant, admin, add } = await newScene();

  const { id, state } = await dataOf(add({ role: 'captain', invite: true }));
  await dataOf(setPassword(tenant, HUGO, await mailedToken(tenant, HUGO)));

  expect([state, (await dataOf(admin.get(`admin/people/${id}`))).state]).toEqual([
    'listed',
    'active',
  ]);
  expect(await dataOf(login(tenant.visitor(), HUGO, NEW_PASSWORD))).toMatchObject([
    { id, role_name: 'captain' },
  ]);
});

test('nobody is invited when one of them has no email', async () => {
  const { tenant, admin } = await newScene();
  const people = [await tenant.person(), await tenant.person('user', { email: null })];

  expect(
    (await admin.post('admin/people/invite', { ids: people.map(({ id }) => id) })).outcome,
  ).toBe('409 person_has_no_email');
  expect(await tenant.mail()).toEqual([]);
});

test('an edit leaves absent fields alone, and search follows it without accents or case', async () => {
  const { admin, add, edit } = await newScene();
  const person = await dataOf(add({ employee_number: '004512', area: 'Legal' }));
  const finds = async (search) =>
    (await dataOf(admin.get('admin/people', { 'filter[search]': search }))).length;

  expect([await finds('PEREZ-gil'), await finds('gil hu')]).toEqual([1, 1]);
  expect(await dataOf(edit(person, { surname: 'Núñez' }))).toEqual({ ...person, surname: 'Núñez' });
  expect([await finds('nunez'), await finds('gil')]).toEqual([1, 0]);
});

test('a new role holds from the next request', async () => {
  const { tenant, edit } = await newScene();
  const member = await tenant.member('admin');

  await dataOf(edit(member, { role: 'user' }));

  expect((await member.get('admin/people')).outcome).toBe('403 forbidden');
});

test('a taken email, an unknown employee and a relative’s own number are refused beside their fields', async () => {
  const { admin, add, edit } = await newScene();
  const employee = await dataOf(add({ email: null, employee_number: '004512' }));

  expect(faultyFields(await add({ email: admin.email }))).toEqual(['email']);
  expect(faultyFields(await add({ relative_of: '999999' }))).toEqual(['relative_of']);
  expect(faultyFields(await add({ relative_of: '004512', employee_number: '004513' }))).toEqual([
    'employee_number',
  ]);
  expect(
    faultyFields(await edit(employee, { employee_number: null, relative_of: '004512' })),
  ).toEqual(['relative_of']);

  expect(await dataOf(add({ relative_of: 'A004512' }))).toMatchObject({ kind: 'family' });
  expect(faultyFields(await edit(employee, { employee_number: '' }))).toEqual(['employee_number']);
});
