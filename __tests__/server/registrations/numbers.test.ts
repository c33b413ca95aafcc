import {
  dataOf,
  mailedToken,
  NEW_PASSWORD,
  setPassword,
  tally,
  useApp,
} from '../../support/server';
import { APPLICANT, registrationDesk } from './scene';

const app = useApp();

const NUMBER = { employee_number: '004512' };
const RELATIVE = { ...NUMBER, is_it_family: true };

test('claiming a listed number is reviewed even with auto_confirm, and gives that person the account', async () => {
  const { tenant, register, review, requests, list } = await registrationDesk(app, [
    'employee_login',
    'auto_confirm',
  ]);
  const { id } = await list(NUMBER);

  expect((await register({ employee_number: 'A004512' })).body).toEqual({
    exist: false,
    reviewed: true,
  });
  expect(await requests()).toMatchObject([{ ...NUMBER, number_holder: 'Ana Prueba' }]);

  await dataOf(review('approve'));
  await dataOf(setPassword(tenant, APPLICANT, await mailedToken(tenant, APPLICANT)));

  expect(
    await dataOf(tenant.visitor().post('loginEmployee', { ...NUMBER, password: NEW_PASSWORD })),
  ).toMatchObject([{ id, name: 'Ana', email: APPLICANT.email }]);
});

test('a number must be that of an active person who has no account yet', async () => {
  const { tenant, register, list } = await registrationDesk(app, ['employee_login']);
  await list({ employee_number: '000001' });
  await tenant.person('user', { employee_number: '000002' });
  await list({ employee_number: '000003', last_active_day: '2026-01-01' });

  const answersTo = async (employee_number) => [
    (
      await tenant
        .visitor()
        .post(`entity/${tenant.id}/employee-numbers/validate`, { employee: employee_number })
    ).body.valid,
    (await tenant.visitor().post('checkEmployeeNumberColaborator', { employee_number })).body
      .exists,
    (await register({ employee_number })).body.errors?.employee_number[0],
  ];

  const unknown = [false, false, 'Este número no corresponde a ningún empleado activo.'];

  expect(await answersTo('A000002')).toEqual([
    true,
    true,
    'Ya existe un colaborador registrado con este número de empleado',
  ]);
  expect(await answersTo('000003')).toEqual(unknown);
  expect(await answersTo('001')).toEqual(unknown);
  expect(await answersTo('A000001')).toEqual([true, false, undefined]);
});

test('a claim cannot take the place of someone who is listed under another email', async () => {
  const { register, review, list, personWith } = await registrationDesk(app);
  await list({ ...NUMBER, email: 'jefa@example.test', role: 'admin' });
  await dataOf(register(NUMBER));

  expect((await review('approve')).outcome).toBe('409 registration_number_listed');
  expect(await personWith('004512')).toMatchObject({ email: 'jefa@example.test' });
});

test('of two claims to one number only one is approved, even at once', async () => {
  const { tenant, register, review, requests, list } = await registrationDesk(app);
  await list(NUMBER);
  await register(NUMBER);
  await register({ ...NUMBER, email: 'otra@example.test' });
  await tenant.mail();

  const replies = await Promise.all(
    (await requests()).map((request) => review('approve', [request])),
  );

  expect(tally(replies)).toEqual({ 200: 1, '409 registration_number_listed': 1 });
  expect(await tenant.mail()).toHaveLength(1);
});

test('any number of relatives may name an employee, and none is given the number', async () => {
  const { tenant, register, review, personWith } = await registrationDesk(app, [
    'employee_login',
    'auto_confirm',
  ]);
  await tenant.person('user', NUMBER);

  expect(
    (
      await tenant
        .visitor()
        .post('checkEmployeeNumberColaborator', { ...NUMBER, user_type: 'family' })
    ).body,
  ).toEqual({ exists: false });

  expect((await register(RELATIVE)).body.reviewed).toBe(true);
  await register({ ...RELATIVE, email: 'hugo@example.test', name: 'Hugo' });
  await dataOf(review('approve'));

  expect(await personWith('ximena')).toMatchObject({
    kind: 'family',
    employee_number: null,
    relative_of: '004512',
  });
  expect(await personWith('004512')).toMatchObject({
    relatives: [{ name: 'Hugo' }, { name: 'Ximena' }],
  });
});

test('a relative is not approved once their employee has left', async () => {
  const { tenant, admin, register, review } = await registrationDesk(app);
  const employee = await tenant.person('user', NUMBER);
  await register(RELATIVE);
  await admin.post(`admin/people/${employee.id}/deactivate`);

  expect((await review('approve')).outcome).toBe('409 registration_bad_number');
});
