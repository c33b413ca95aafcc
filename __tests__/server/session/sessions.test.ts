import { DAY, day, login, useApp, whoIs } from '../../support/server';

const app = useApp();

test('signing in sets a cookie that scripts cannot read, and stores only its hash', async () => {
  const tenant = await app.tenant();
  const person = await tenant.person();
  const browser = tenant.visitor();

  const { cookies, body } = await login(browser, { email: ` ${person.email.toUpperCase()} ` });

  expect(cookies).toMatchObject([{ httpOnly: true, sameSite: 'Lax', path: '/' }]);
  expect(cookies[0].secure).toBeUndefined();
  expect(await whoIs(browser)).toBe(person.id);
  expect(JSON.stringify(body)).not.toContain('argon2');
  expect(JSON.stringify(await tenant.rows('sessions'))).not.toContain(cookies[0].value);
});

test('the cookie is Secure for a tenant served over https', async () => {
  const tenant = await app.tenant({ public_url: 'https://seguro.test' });

  expect((await login(tenant.visitor(), await tenant.person())).cookies).toMatchObject([
    { secure: true },
  ]);
});

test('a wrong password, an unknown email and an account without a password are refused alike', async () => {
  const tenant = await app.tenant();

  const replies = [
    await login(tenant.visitor(), await tenant.person(), 'otra contraseña'),
    await login(tenant.visitor(), { email: 'nadie@example.test' }),
    await login(tenant.visitor(), await tenant.person('user', { password_hash: null })),
    await login(tenant.visitor(), await (await app.tenant()).person()),
  ];

  for (const reply of replies)
    expect(reply).toMatchObject({
      outcome: '422 wrong_credentials',
      body: replies[0].body,
      cookies: [],
    });
});

test('a session ends after 14 days', async () => {
  const member = await (await app.tenant()).member();

  app.clock.advance(14 * DAY - 1);
  expect(await whoIs(member)).toBe(member.id);

  app.clock.advance(1);
  expect(await whoIs(member)).toBeUndefined();
});

test('signing out ends that session on the server, and no other', async () => {
  const tenant = await app.tenant();
  const member = await tenant.member();
  const [copyOfCookie, otherDevice] = [member.with({}), await tenant.signIn(member)];

  expect((await member.post('logout')).cookies).toMatchObject([{ value: '' }]);

  expect(await whoIs(copyOfCookie)).toBeUndefined();
  expect(await whoIs(otherDevice)).toBe(member.id);
});

test('someone whose session ended can sign in again while still sending their User-Id', async () => {
  const tenant = await app.tenant();
  const person = await tenant.person();

  expect((await login(tenant.visitor().with({ 'user-id': person.id }), person)).outcome).toBe(
    '200',
  );
});

test('someone who has left can neither sign in nor keep their session', async () => {
  const tenant = await app.tenant();
  const member = await tenant.member('user', { last_active_day: day(1) });
  expect(await whoIs(member)).toBe(member.id);

  app.clock.advance(2 * DAY);

  expect(await whoIs(member)).toBeUndefined();
  expect((await login(tenant.visitor(), member)).outcome).toBe('422 wrong_credentials');
});

test.each([
  [[], [true, false]],
  [['conceal_accounts'], [true, true]],
])('with the flags %j, a known and an unknown email exist: %j', async (flags, expected) => {
  const tenant = await app.tenant({ flags });
  const exists = async (email) =>
    (await tenant.visitor().get('user', { 'filter[email]': email })).body.exists;

  expect([await exists((await tenant.person()).email), await exists('nadie@example.test')]).toEqual(
    expected,
  );
});
