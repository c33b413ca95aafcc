import { dataOf, login, mailedToken, setPassword, tokenIn, useApp } from '../../support/server';
import { registrationDesk } from './scene';

const app = useApp();

/** Someone with an account, someone listed, someone who left and someone unknown. */
const PEOPLE = ['activa', 'listada', 'antigua', 'nadie'].map((name, index) => ({
  email: `${name}@example.test`,
  employee_number: `00450${index}`,
}));

const [ACTIVE, LISTED, LEFT, UNKNOWN] = PEOPLE;

async function concealingDesk(flags = []) {
  const desk = await registrationDesk(app, ['conceal_accounts', ...flags]);

  await desk.tenant.person('user', ACTIVE);
  await desk.list(LISTED);
  await desk.tenant.person('user', { ...LEFT, last_active_day: '2026-01-01' });

  return desk;
}

async function expectAlike(ask, outcome, people = PEOPLE) {
  const replies = [];
  for (const person of people) replies.push(await ask(person));

  expect(replies.map((reply) => [reply.outcome, reply.body])).toEqual(
    people.map(() => [outcome, replies[0].body]),
  );
}

test('look-ups, sign-ins and resets answer alike for everyone', async () => {
  const { tenant } = await concealingDesk(['employee_login']);
  const browser = tenant.visitor();
  const password = 'no es esta';

  for (const { email } of PEOPLE)
    expect((await browser.get('user', { 'filter[email]': email })).body).toEqual({
      exists: true,
      data: [{ email }],
    });

  await expectAlike(
    ({ employee_number }) => browser.post('checkEmployeeNumberColaborator', { employee_number }),
    '200',
  );
  await expectAlike(
    ({ employee_number }) =>
      browser.post(`entity/${tenant.id}/employee-numbers/validate`, { employee: employee_number }),
    '200',
  );
  await expectAlike((person) => login(browser, person, password), '422 wrong_credentials');
  await expectAlike(
    ({ employee_number }) => browser.post('loginEmployee', { employee_number, password }),
    '422 wrong_credentials',
  );
  await expectAlike(
    (person) => browser.post('loginFamilyMember', { ...person, password }),
    '422 wrong_family_credentials',
  );
  await expectAlike(({ email }) => browser.post('sendResetLinkEmail', { email }), '200');
  await expectAlike((person) => setPassword(tenant, person, 'inventado'), '422 link_invalid');

  expect((await tenant.mail()).map(({ to }) => to.address).sort()).toEqual([
    ACTIVE.email,
    LISTED.email,
  ]);
});

test('one’s own password link tells nothing about other emails', async () => {
  const { tenant, admin } = await concealingDesk();
  await admin.post('sendResetLinkEmail', { email: admin.email });
  const token = await mailedToken(tenant, admin);

  await expectAlike((person) => setPassword(tenant, person, token), '422 invalid_input');
});

test.each([[[]], [['auto_confirm']], [['auto_confirm', 'employee_login']]])(
  'with %j, registering answers alike for everyone, the second time too',
  async (flags) => {
    const { register } = await concealingDesk(flags);
    const fieldsOf = (person) =>
      flags.includes('employee_login') ? person : { email: person.email };

    await expectAlike((person) => register(fieldsOf(person)), '200', [...PEOPLE, UNKNOWN]);
  },
);

test('whoever registers with an account’s email finds out in that mailbox', async () => {
  const { tenant, register, requests } = await concealingDesk();

  await register({ email: ACTIVE.email });

  const [message] = await tenant.mail();
  expect(message).toMatchObject({
    to: { address: ACTIVE.email },
    subject: expect.stringMatching(/^Ya tienes una cuenta/),
  });
  expect((await setPassword(tenant, ACTIVE, tokenIn(message))).outcome).toBe('200');
  expect(await requests()).toEqual([]);
});

test('a number that passed unchecked is refused at the review', async () => {
  const { register, review, requests } = await concealingDesk(['employee_login']);

  await dataOf(register({ employee_number: ACTIVE.employee_number }));
  await dataOf(register(UNKNOWN));

  expect(await requests()).toHaveLength(2);

  for (const request of await requests())
    expect((await review('approve', [request])).outcome).toBe('409 registration_bad_number');
});
