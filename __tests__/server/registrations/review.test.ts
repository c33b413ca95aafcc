import {
  dataOf,
  login,
  mailedToken,
  NEW_PASSWORD,
  setPassword,
  tally,
  tokenIn,
  useApp,
} from '../../support/server';
import { APPLICANT, registrationDesk, REPRESENTATIVE } from './scene';

const app = useApp();

async function finishSigningUp(tenant) {
  await dataOf(setPassword(tenant, APPLICANT, await mailedToken(tenant, APPLICANT)));

  return (await dataOf(login(tenant.visitor(), APPLICANT, NEW_PASSWORD)))[0];
}

test('a request gives no account until an admin approves it, which mails a set-password link', async () => {
  const { tenant, register, review, requests, personWith } = await registrationDesk(app);

  expect((await register()).body).toEqual({ exist: false, reviewed: true });
  expect((await tenant.mail()).map(tokenIn)).toEqual([undefined]);
  expect(await personWith('ximena')).toBeUndefined();

  await dataOf(review('approve'));

  expect(await finishSigningUp(tenant)).toMatchObject({ ...APPLICANT, role_name: 'user' });
  expect(await requests()).toEqual([]);
});

test('two admins who approve at once make one person and one mail', async () => {
  const { tenant, register, review, requests } = await registrationDesk(app);
  await register();
  await tenant.mail();
  const chosen = await requests();

  expect(tally(await Promise.all([review('approve', chosen), review('approve', chosen)]))).toEqual({
    200: 1,
    '404 not_found': 1,
  });
  expect(await tenant.mail()).toHaveLength(1);
});

test('a rejection is mailed once, and the person may ask again', async () => {
  const { tenant, register, review, requests } = await registrationDesk(app);
  await register();
  await tenant.mail();

  expect([await dataOf(review('reject')), await dataOf(review('reject'))]).toEqual([
    { changed: 1 },
    { changed: 0 },
  ]);
  expect((await tenant.mail()).map(({ to }) => to.address)).toEqual([APPLICANT.email]);

  await register();
  expect((await requests()).map(({ state }) => state)).toEqual(['rejected', 'pending']);
});

test('an email that has an account, is deactivated or is already waiting exists', async () => {
  const { tenant, admin, register, requests } = await registrationDesk(app);
  const left = await tenant.person('user', { password_hash: null, last_active_day: '2026-01-01' });
  await register();

  for (const { email } of [admin, left, APPLICANT])
    expect((await register({ email: email.toUpperCase(), name: 'Otra' })).body.exist).toBe(true);

  expect(await requests()).toMatchObject([APPLICANT]);
});

test('with auto_confirm the link is mailed at once', async () => {
  const { tenant, register, requests } = await registrationDesk(app, ['auto_confirm']);

  expect((await register()).body).toEqual({ exist: false, reviewed: false });
  expect(await requests()).toEqual([]);
  expect(await finishSigningUp(tenant)).toMatchObject({ ...APPLICANT, role_name: 'user' });
});

test('with auto_confirm a listed email is sent its link, and what was typed changes nothing', async () => {
  const { tenant, register, list } = await registrationDesk(app, ['auto_confirm']);
  const { id } = await list({ email: APPLICANT.email });

  await register({ phone: '5550001111' });

  expect(await finishSigningUp(tenant)).toMatchObject({ id, name: 'Ana' });
  expect(JSON.stringify(await tenant.rows('people'))).not.toContain('5550001111');
});

test.each([
  REPRESENTATIVE,
  { collaborator_type: 'representative', bussiness_name: REPRESENTATIVE.bussiness_name },
])(
  'a representative is reviewed even with auto_confirm, and never joins an existing organization: %j',
  async (fields) => {
    const { tenant, register, review, personWith } = await registrationDesk(app, [
      'auto_confirm',
      'organization_login',
    ]);
    const namesake = await tenant.organization([], REPRESENTATIVE.bussiness_name);

    expect((await register(fields)).body).toEqual({ exist: false, reviewed: true });
    expect(await personWith('ximena')).toBeUndefined();

    await dataOf(review('approve'));

    const person = await personWith('ximena');
    expect(person).toMatchObject({
      role: 'initiative-manager',
      organization_id: expect.any(Number),
    });
    expect(person.organization_id).not.toBe(namesake);
  },
);

test('a representative cannot register without organization_login', async () => {
  const { register } = await registrationDesk(app);

  expect((await register(REPRESENTATIVE)).outcome).toBe('403 feature_off');
});

test('approving is all or nothing, and a change that is rolled back mails nobody', async () => {
  const { tenant, register, review, requests, personWith } = await registrationDesk(app);
  await register();
  await register({ email: 'hugo@example.test', name: 'Hugo' });
  await tenant.mail();
  await tenant.person('user', { email: 'hugo@example.test' });

  expect((await review('approve')).body).toMatchObject({
    code: 'registration_has_account',
    message: expect.stringContaining('Hugo Ríos'),
  });

  expect(await requests()).toHaveLength(2);
  expect(await personWith('ximena')).toBeUndefined();
  expect(await tenant.mail()).toEqual([]);
});
