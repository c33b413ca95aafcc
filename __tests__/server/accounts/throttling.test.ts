import {
  dataOf,
  HOUR,
  login,
  mailedToken,
  MINUTE,
  NEW_PASSWORD,
  PASSWORD,
  setPassword,
  tally,
  useApp,
} from '../../support/server';

const app = useApp();

const atOnce = (count, call) => Promise.all(Array.from({ length: count }, call));
const guess = (tenant, account, count) =>
  atOnce(count, () => login(tenant.visitor(), account, 'no es esta'));

test('repeated wrong passwords slow that account down, and no colleague at the same address', async () => {
  const [tenant, other] = [await app.tenant(), await app.tenant()];
  const [person, colleague] = [await tenant.person(), await tenant.person()];
  const namesake = await other.person('user', { email: person.email });

  expect(tally(await guess(tenant, person, 12))).toEqual({
    '422 wrong_credentials': 5,
    '429 throttled': 7,
  });

  expect(await login(tenant.visitor(), person)).toMatchObject({
    headers: { 'retry-after': '10' },
    body: { message: 'Demasiados intentos. Espera 10 s y vuelve a intentar.' },
  });
  expect((await login(tenant.visitor(), colleague)).outcome).toBe('200');
  expect((await login(other.visitor(), namesake)).outcome).toBe('200');
});

test('the wait doubles up to 15 minutes, and the right password then clears it', async () => {
  const tenant = await app.tenant();
  const person = await tenant.person();
  const waits = [];

  await guess(tenant, person, 4);

  while (waits.length < 9) {
    await guess(tenant, person, 1);
    waits.push(Number((await login(tenant.visitor(), person)).headers['retry-after']));
    app.clock.advance(waits.at(-1) * 1000);
  }

  expect(waits).toEqual([10, 20, 40, 80, 160, 320, 640, 900, 900]);
  expect((await login(tenant.visitor(), person)).outcome).toBe('200');
  expect(tally(await guess(tenant, person, 5))).toEqual({ '422 wrong_credentials': 5 });
});

test('an email without an account slows down alike', async () => {
  expect(tally(await guess(await app.tenant(), { email: 'nadie@example.test' }, 6))).toEqual({
    '422 wrong_credentials': 5,
    '429 throttled': 1,
  });
});

test('guesses by email, by number and through the password card count together', async () => {
  const tenant = await app.tenant({ flags: ['employee_login'] });
  const member = await tenant.member('user', { employee_number: '004512' });
  const byNumber = (password) =>
    tenant.visitor().post('loginEmployee', { employee_number: 'A004512', password });

  await guess(tenant, member, 2);
  await atOnce(2, () => byNumber('no es esta'));
  await member.post('changePass', {
    user_id: member.id,
    current_password: 'no es esta',
    password: NEW_PASSWORD,
    password_confirmation: NEW_PASSWORD,
  });

  expect((await byNumber(PASSWORD)).outcome).toBe('429 throttled');
});

test('a reset lets a slowed account in at once', async () => {
  const tenant = await app.tenant();
  const person = await tenant.person();

  await guess(tenant, person, 5);
  await tenant.visitor().post('sendResetLinkEmail', { email: person.email });
  await dataOf(setPassword(tenant, person, await mailedToken(tenant, person)));

  expect((await login(tenant.visitor(), person, NEW_PASSWORD)).outcome).toBe('200');
});

test('a mailbox is sent five reset links an hour at most', async () => {
  const tenant = await app.tenant();
  const [person, colleague] = [await tenant.person(), await tenant.person()];
  const ask = ({ email }) => tenant.visitor().post('sendResetLinkEmail', { email });

  expect(tally(await atOnce(7, () => ask(person)))).toEqual({ 200: 5, '429 throttled': 2 });
  expect(await tenant.mail()).toHaveLength(5);
  expect((await ask(colleague)).outcome).toBe('200');

  app.clock.advance(HOUR);
  expect((await ask(person)).outcome).toBe('200');
});

test('look-ups from one address share a limit, which lifts by itself', async () => {
  const tenant = await app.tenant();
  const lookUps = [
    () => tenant.visitor().get('user', { 'filter[email]': 'nadie@example.test' }),
    () => tenant.visitor().post('checkEmployeeNumberColaborator', { employee_number: '004512' }),
    () =>
      tenant
        .visitor()
        .post(`entity/${tenant.id}/employee-numbers/validate`, { employee: '004512' }),
  ];
  const tryAll = async () => tally(await Promise.all(lookUps.map((lookUp) => lookUp())));

  await tryAll();
  await tenant.transact(({ db }) => db.updateTable('throttles').set({ count: 1999 }).execute());
  expect(await tryAll()).toEqual({ 200: 1, '429 throttled': 2 });

  const fromElsewhere = await tenant
    .visitor()
    .send({ url: '/api/user?filter[email]=nadie@example.test', remoteAddress: '192.0.2.7' });
  expect(fromElsewhere.outcome).toBe('200');

  app.clock.advance(10 * MINUTE);
  expect(await tryAll()).toEqual({ 200: 3 });
});

test('the counters hold no email or address, and finished ones are cleared away', async () => {
  const tenant = await app.tenant();

  await guess(tenant, { email: 'nadie@example.test' }, 1);
  expect(JSON.stringify(await tenant.rows('throttles'))).not.toMatch(/nadie|127\.0/);

  app.clock.advance(25 * HOUR);
  await tenant.visitor().get('captcha');

  expect(await tenant.rows('throttles')).toHaveLength(1);
});
