import argon2 from '@node-rs/argon2';

import {
  dataOf,
  faultyFields,
  login,
  mailedToken,
  MINUTE,
  NEW_PASSWORD,
  PASSWORD,
  setPassword,
  useApp,
  whoIs,
} from '../../support/server';

const app = useApp();

afterEach(() => jest.restoreAllMocks());

const change = (member, fields = {}, password = NEW_PASSWORD) =>
  member.post('changePass', {
    user_id: member.id,
    password,
    password_confirmation: password,
    ...fields,
  });

async function resetToken(tenant, { email }) {
  await dataOf(tenant.visitor().post('sendResetLinkEmail', { email }));

  return mailedToken(tenant, { email });
}

async function workingPasswords(tenant, person) {
  const working = [];

  for (const password of [PASSWORD, NEW_PASSWORD]) {
    if ((await login(tenant.visitor(), person, password)).status === 200) working.push(password);
  }

  return working;
}

/** Makes something happen between the next check of a password and whatever that check allows. */
function afterNextCheck(interruption) {
  const { verify } = argon2;

  jest.spyOn(argon2, 'verify').mockImplementationOnce(async (...parameters) => {
    const matches = await verify(...parameters);
    await interruption();

    return matches;
  });
}

test('a reset replaces the password and ends every session of that account, and of no other', async () => {
  const tenant = await app.tenant();
  const [member, colleague] = [await tenant.member(), await tenant.member()];

  await dataOf(setPassword(tenant, member, await resetToken(tenant, member)));

  expect([await whoIs(member), await whoIs(colleague)]).toEqual([undefined, colleague.id]);
  expect(await workingPasswords(tenant, member)).toEqual([NEW_PASSWORD]);
});

test('a sign-in with the old password that is under way does not outlive a reset', async () => {
  const tenant = await app.tenant();
  const person = await tenant.person();
  const token = await resetToken(tenant, person);
  const browser = tenant.visitor();

  afterNextCheck(() => dataOf(setPassword(tenant, person, token)));

  expect((await login(browser, person)).outcome).toBe('422 wrong_credentials');
  expect(await whoIs(browser)).toBeUndefined();
});

test('a change with the old password that is under way does not undo a reset', async () => {
  const tenant = await app.tenant();
  const member = await tenant.member();
  const token = await resetToken(tenant, member);

  afterNextCheck(() => dataOf(setPassword(tenant, member, token)));

  expect(
    faultyFields(await change(member, { current_password: PASSWORD }, 'la de un intruso')),
  ).toEqual(['current_password']);
  expect(await workingPasswords(tenant, member)).toEqual([NEW_PASSWORD]);
});

test('a change keeps the session that made it, and ends the others', async () => {
  const tenant = await app.tenant();
  const member = await tenant.member();
  const otherDevice = await tenant.signIn(member);

  await dataOf(change(member, { current_password: PASSWORD }));

  expect([await whoIs(member), await whoIs(otherDevice)]).toEqual([member.id, undefined]);
  expect(await workingPasswords(tenant, member)).toEqual([NEW_PASSWORD]);
});

test('a change with a wrong current password is refused, however fresh the session', async () => {
  const tenant = await app.tenant();
  const member = await tenant.member();

  expect(faultyFields(await change(member, { current_password: 'otra cosa' }))).toEqual([
    'current_password',
  ]);
  expect(await workingPasswords(tenant, member)).toEqual([PASSWORD]);
});

test('the current password may be left out only within 5 minutes of typing it', async () => {
  const member = await (await app.tenant()).member();

  app.clock.advance(5 * MINUTE);
  expect(faultyFields(await change(member))).toEqual(['current_password']);

  app.clock.advance(-1);
  expect((await change(member)).outcome).toBe('200');
});

test('a session opened by a link has to give the current password at once', async () => {
  const tenant = await app.tenant();
  const [person, admin] = [await tenant.person(), await tenant.member('admin')];
  const browser = Object.assign(tenant.visitor(), { id: person.id });

  await admin.post(`admin/people/${person.id}/sign-in-link`);
  await dataOf(browser.post('authentication', { id: await mailedToken(tenant, person) }));

  expect(faultyFields(await change(browser))).toEqual(['current_password']);
});

test('not even an admin changes someone else’s password', async () => {
  const tenant = await app.tenant();
  const [person, admin] = [await tenant.person(), await tenant.member('admin')];

  expect((await change(admin, { user_id: person.id })).outcome).toBe('403 not_you');
});

test.each([
  ['password', 'Esta contraseña es demasiado común.'],
  ['QWERTYuiop', 'Esta contraseña es demasiado común.'],
  ['ｐａｓｓｗｏｒｄ', 'Esta contraseña es demasiado común.'],
  ['ññññññññññ', 'Esta contraseña es demasiado común.'],
  ['xk3!pq9', 'Debe tener al menos 8 caracteres.'],
  ['🌱🌳🌵🌻', 'Debe tener al menos 8 caracteres.'],
  ['xy'.repeat(64) + 'z', 'Debe tener 128 caracteres como máximo.'],
])('the password %s is refused, and the link can still be used', async (password, message) => {
  const tenant = await app.tenant();
  const member = await tenant.member();
  const token = await resetToken(tenant, member);

  expect((await change(member, {}, password)).body.errors?.password).toEqual([message]);
  expect((await setPassword(tenant, member, token, password)).body.errors?.password).toEqual([
    message,
  ]);
  expect((await setPassword(tenant, member, token)).outcome).toBe('200');
});

test.each(['xkqwpzrm', ' con espacios ', '🌱🌳'.repeat(64)])(
  'no rule of composition refuses %j',
  async (password) => {
    const tenant = await app.tenant();
    const member = await tenant.member();

    await dataOf(change(member, {}, password));

    expect((await login(tenant.visitor(), member, password)).outcome).toBe('200');
  },
);

test('a tenant may ask for a longer password', async () => {
  const tenant = await app.tenant({ min_password_length: 12 });
  const member = await tenant.member();
  const token = await resetToken(tenant, member);

  for (const reply of [
    await change(member, {}, 'once letras'),
    await setPassword(tenant, member, token, 'once letras'),
  ])
    expect(reply.body.errors).toEqual({ password: ['Debe tener al menos 12 caracteres.'] });

  expect((await change(member, {}, 'doce letras.')).outcome).toBe('200');
});

test('the confirmation has to match', async () => {
  const member = await (await app.tenant()).member();

  expect(faultyFields(await change(member, { password_confirmation: 'otra distinta' }))).toEqual([
    'password_confirmation',
  ]);
});

test('a reset asked for an unknown email says so', async () => {
  const { status, body } = await (
    await app.tenant()
  )
    .visitor()
    .post('sendResetLinkEmail', { email: 'nadie@example.test' });

  expect([status, body.message]).toEqual([422, 'No se encontro el usuario']);
});
