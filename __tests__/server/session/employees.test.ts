import { dataOf, faultyFields, PASSWORD, useApp } from '../../support/server';

const app = useApp();

async function newScene() {
  const tenant = await app.tenant({ flags: ['employee_login'] });
  const employee = await tenant.person('user', { employee_number: '004512' });
  const relative = await tenant.person('user', { kind: 'family', employee_id: employee.id });
  const post = (path, fields) => tenant.visitor().post(path, { password: PASSWORD, ...fields });

  return { tenant, employee, relative, post };
}

test.each(['004512', 'A004512', ' a004512 '])(
  '%j signs in the employee 004512',
  async (employee_number) => {
    const { employee, post } = await newScene();

    expect(await dataOf(post('loginEmployee', { employee_number }))).toMatchObject([
      { id: employee.id, employee_number: '004512' },
    ]);
  },
);

test.each(['4512', 'AA004512', 'B004512'])('%s is another number', async (employee_number) => {
  const { post } = await newScene();

  expect((await post('loginEmployee', { employee_number })).outcome).toBe('422 wrong_credentials');
});

test('an admin’s A004513 is kept with its zeros, found either way, and cannot be given twice', async () => {
  const admin = await (await newScene()).tenant.member('admin');
  const add = (employee_number) =>
    admin.post('admin/people', { name: 'Hugo', surname: 'Prueba', employee_number });

  const { id, employee_number } = await dataOf(add('A004513'));

  expect(employee_number).toBe('004513');
  expect(faultyFields(await add('004513'))).toEqual(['employee_number']);

  for (const search of ['A004513', '004513'])
    expect(await dataOf(admin.get('admin/people', { 'filter[search]': search }))).toMatchObject([
      { id },
    ]);
});

test('a relative signs in with their own employee’s number, and with no other', async () => {
  const { tenant, employee, relative, post } = await newScene();
  await tenant.person('user', { employee_number: '004513' });

  const signIn = (employee_number, { email }) =>
    post('loginFamilyMember', { employee_number, email });

  expect(await dataOf(signIn('A004512', relative))).toMatchObject([{ id: relative.id }]);

  for (const reply of [
    await signIn('004513', relative),
    await signIn('999999', relative),
    await signIn('004512', employee),
  ])
    expect([reply.status, reply.body.message]).toEqual([
      422,
      'Verifica tu número de empleado, email y contraseña',
    ]);
});
