import { issueCodes } from '@server/modules/accounts';

import {
  dataOf,
  login,
  mailedToken,
  MINUTE,
  NEW_PASSWORD,
  PASSWORD,
  setPassword,
  tally,
  useApp,
  whoIs,
} from '../../support/server';
import { codeOf, giveTwoStep } from '../../support/server/access';

const app = useApp();

async function newScene(traits = {}, settings = {}) {
  const tenant = await app.tenant(settings);
  const person = await tenant.person('user', traits);
  const { secret, recoveryCodes } = await giveTwoStep(tenant, person);

  const ticketOf = async (password = PASSWORD) =>
    (await login(tenant.visitor(), person, password)).body.second_step.ticket;
  const pass = (ticket, code, browser = tenant.visitor()) =>
    browser.post('second-step', { ticket, code });

  return {
    tenant,
    person,
    secret,
    recoveryCodes,
    ticketOf,
    pass,
    tryCode: async (code) => (await pass(await ticketOf(), code)).status,
  };
}

describe('setting it up', () => {
  test('takes effect with the first code, ends the other sessions and stores no recovery code', async () => {
    const tenant = await app.tenant();
    const person = await tenant.member();
    const elsewhere = await tenant.signIn(person);

    const { secret, uri } = await dataOf(person.post('two-step/start'));
    expect(new URL(uri).searchParams.get('secret')).toBe(secret);
    expect((await login(tenant.visitor(), person)).data).toHaveLength(1);
    expect((await person.post('two-step/confirm', { code: codeOf(app, secret, 5) })).status).toBe(
      422,
    );

    const { recovery_codes } = await dataOf(
      person.post('two-step/confirm', { code: codeOf(app, secret) }),
    );

    expect(await dataOf(person.get('two-step'))).toEqual({
      is_on: true,
      is_required: false,
      codes_left: 10,
    });
    expect(await whoIs(elsewhere)).toBeUndefined();
    expect(JSON.stringify(await tenant.rows('recovery_codes'))).not.toContain(
      recovery_codes[0].replaceAll('-', ''),
    );
    expect((await person.post('two-step/start')).outcome).toBe('409 two_step_on');
  });

  test('needs the password once the sign-in is 5 minutes old', async () => {
    const person = await (await app.tenant()).member();
    app.clock.advance(6 * MINUTE);

    const statusWith = async (password) =>
      (await person.post('two-step/start', { password })).status;

    expect([await statusWith(), await statusWith('otra'), await statusWith(PASSWORD)]).toEqual([
      422, 422, 200,
    ]);
  });

  test('new recovery codes void the old, and turning it off takes a code', async () => {
    const { tenant, person, recoveryCodes, ticketOf, pass } = await newScene();
    const browser = tenant.visitor();
    await pass(await ticketOf(), recoveryCodes[0], browser);

    const renewed = await dataOf(
      browser.post('two-step/recovery-codes', { code: recoveryCodes[1] }),
    );

    expect((await browser.post('two-step/off', { code: recoveryCodes[2] })).status).toBe(422);
    await dataOf(browser.post('two-step/off', { code: renewed.recovery_codes[0] }));
    expect((await login(tenant.visitor(), person)).data).toHaveLength(1);
  });
});

describe('a code', () => {
  test.each([
    ['from the app', ({ secret }) => codeOf(app, secret)],
    ['for recovery', ({ recoveryCodes }) => recoveryCodes[3].toLowerCase()],
  ])('%s works once, even when sent twice at once', async (_, codeIn) => {
    const scene = await newScene();
    const tickets = [await scene.ticketOf(), await scene.ticketOf()];

    const replies = await Promise.all(tickets.map((ticket) => scene.pass(ticket, codeIn(scene))));

    expect(tally(replies)).toEqual({ 200: 1, '422 invalid_input': 1 });
  });

  test('may be one period off, but not two, nor older than the last one used', async () => {
    const { secret, tryCode } = await newScene();

    expect(await tryCode(codeOf(app, secret, 2))).toBe(422);
    expect(await tryCode(codeOf(app, secret, 1))).toBe(200);
    expect(await tryCode(codeOf(app, secret, 0))).toBe(422);
  });

  test('of someone else is refused', async () => {
    const { tenant, tryCode } = await newScene();
    const other = await giveTwoStep(tenant, await tenant.person());

    expect(await tryCode(other.recoveryCodes[0])).toBe(422);
  });

  test('is throttled after five wrong ones, which neither a new ticket nor a reset clears', async () => {
    const { tenant, person, secret, ticketOf, pass } = await newScene();
    const ticket = await ticketOf();
    for (const code of ['1', '12345６', 'abc', '0', codeOf(app, secret, 9)])
      expect((await pass(ticket, code)).status).toBe(422);

    await tenant.visitor().post('sendResetLinkEmail', { email: person.email });
    await setPassword(tenant, person, await mailedToken(tenant, person));

    expect((await pass(await ticketOf(NEW_PASSWORD), codeOf(app, secret))).status).toBe(429);
  });
});

describe('a ticket', () => {
  test('works once, in its own tenant, for 15 minutes, and is no session', async () => {
    const { tenant, recoveryCodes, ticketOf, pass } = await newScene();
    const [used, late] = [await ticketOf(), await ticketOf()];
    const outcomeOf = async (...given) => (await pass(...given)).outcome;

    const holder = tenant.visitor();
    holder.cookies.tequio_session = used;
    expect(await whoIs(holder)).toBeUndefined();

    const abroad = (await app.tenant()).visitor();
    expect(await outcomeOf(used, recoveryCodes[0], abroad)).toBe('422 sign_in_expired');
    expect(await outcomeOf(used, recoveryCodes[0])).toBe('200');
    expect(await outcomeOf(used, recoveryCodes[1])).toBe('422 sign_in_expired');

    app.clock.advance(15 * MINUTE);
    expect(await outcomeOf(late, recoveryCodes[1])).toBe('422 sign_in_expired');
  });

  test('cannot replace an app that is set up', async () => {
    const { tenant, ticketOf } = await newScene();
    const reply = await tenant.visitor().post('second-step/start', { ticket: await ticketOf() });

    expect(reply.outcome).toBe('409 two_step_on');
  });

  test('ends with the password that earned it', async () => {
    const { tenant, person, secret, ticketOf, pass } = await newScene();
    const ticket = await ticketOf();

    await tenant.visitor().post('sendResetLinkEmail', { email: person.email });
    await setPassword(tenant, person, await mailedToken(tenant, person));

    expect((await pass(ticket, codeOf(app, secret))).outcome).toBe('422 sign_in_expired');
  });
});

describe('the second step is owed after', () => {
  const password = PASSWORD;
  const employee_number = '004512';

  const WAYS = {
    'a password': [{}, (browser, { person }) => login(browser, person)],

    'an employee number': [
      { employee_number },
      (browser) => browser.post('loginEmployee', { employee_number, password }),
    ],

    'a relative’s sign-in': [
      {},
      async (browser, { tenant, person: { id, email } }) => {
        await tenant.person('user', { employee_number });
        const admin = await tenant.member('admin');
        await dataOf(admin.patch(`admin/people/${id}`, { relative_of: employee_number }));

        return browser.post('loginFamilyMember', { employee_number, email, password });
      },
    ],

    'a reset': [
      {},
      async (browser, { tenant, person }) => {
        await browser.post('sendResetLinkEmail', { email: person.email });
        const reset = await setPassword(tenant, person, await mailedToken(tenant, person));
        expect([reset.status, reset.cookies]).toEqual([200, []]);

        return login(browser, person, NEW_PASSWORD);
      },
    ],

    'a mailed link': [
      {},
      async (browser, { tenant, person }) => {
        await (await tenant.member('admin')).post(`admin/people/${person.id}/sign-in-link`);

        return browser.post('authentication', { id: await mailedToken(tenant, person) });
      },
    ],

    'an activation code': [
      { employee_number, email: null },
      async (browser, { tenant, person }) => {
        const { holders } = await tenant.transact((tx) => issueCodes(tx, [person]));
        const fields = { employee_number, password, password_confirmation: password };

        return browser.post('activate', { ...fields, code: holders[0].code });
      },
    ],
  };

  test.each(Object.entries(WAYS))('%s', async (_, [traits, firstStep]) => {
    const scene = await newScene(traits, { flags: ['employee_login'] });
    const browser = scene.tenant.visitor();

    const { body, cookies } = await firstStep(browser, scene);

    expect([body, cookies]).toMatchObject([{ data: [], second_step: { needs: 'code' } }, []]);

    await scene.pass(body.second_step.ticket, codeOf(app, scene.secret), browser);
    expect(await whoIs(browser)).toBe(scene.person.id);
  });
});

test('its owner is mailed of every change to it, whoever makes it', async () => {
  const tenant = await app.tenant();
  const [admin, person] = [await tenant.member('admin'), await tenant.member()];

  const expectMail = async (subject) =>
    expect(await tenant.mail()).toMatchObject([
      { to: { address: person.email }, subject: expect.stringContaining(subject) },
    ]);

  const { secret } = await dataOf(person.post('two-step/start'));
  const first = await dataOf(person.post('two-step/confirm', { code: codeOf(app, secret) }));
  await expectMail('Se activó');

  const renewed = await dataOf(
    person.post('two-step/recovery-codes', { code: first.recovery_codes[0] }),
  );
  await expectMail('códigos de recuperación');

  await dataOf(person.post('two-step/off', { code: renewed.recovery_codes[0] }));
  await expectMail('Se quitó');

  await giveTwoStep(tenant, person);
  await dataOf(admin.delete(`admin/people/${person.id}/two-step`));
  await expectMail('Se quitó');
});
