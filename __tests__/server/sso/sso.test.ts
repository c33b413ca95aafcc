import { sign } from 'node:crypto';

import {
  dataOf,
  day,
  faultyFields,
  login,
  mailedToken,
  MINUTE,
  PASSWORD,
  useApp,
  whoIs,
} from '../../support/server';
import {
  accountOf,
  CLIENT,
  codeOf,
  connectionTo,
  giveTwoStep,
  newProvider,
  roundTrip,
} from '../../support/server/access';

const app = useApp();

const DISCOVERY = '/.well-known/openid-configuration';

let provider;
let another;

beforeAll(async () => {
  provider = await newProvider(app);
  another = await newProvider(app, { keepsEmailOutOfToken: true });
});

async function newScene(settings = {}, at = provider) {
  const tenant = await app.tenant();
  const admin = await tenant.member('admin');
  const person = await tenant.person();
  const browser = tenant.visitor();
  const save = (changes = {}) => admin.post('admin/sso', connectionTo(at, changes));
  await dataOf(save(settings));

  const leave = (claims = {}) => roundTrip(browser, at, accountOf(person, claims));
  const finish = (back) => browser.post('sso/finish', back);

  return {
    tenant,
    admin,
    person,
    browser,
    save,
    leave,
    finish,
    signOn: async (claims = {}) => finish(await leave(claims)),
  };
}

/** Has the provider's next ID token say something else, under a good signature unless given a key. */
function alterToken(changes, key = provider.key) {
  provider.faults.set('/token', (body) => {
    const [header, payload] = body.id_token.split('.');
    const claims = { ...JSON.parse(Buffer.from(payload, 'base64url')), ...changes };
    const signed = `${header}.${Buffer.from(JSON.stringify(claims)).toString('base64url')}`;
    const signature = sign('sha256', Buffer.from(signed), key).toString('base64url');

    return { ...body, id_token: `${signed}.${signature}` };
  });
}

function withParameter(back, name: string, value: string) {
  const query = new URLSearchParams(back.reply);
  query.set(name, value);

  return { ...back, reply: `?${query}` };
}

describe('signing on', () => {
  test('finds the person on the roster by email, and leads where they were heading', async () => {
    const { tenant, browser, finish } = await newScene();
    const listed = await tenant.person('user', { password_hash: null });
    const account = accountOf(listed, { email: listed.email.toUpperCase() });

    const reply = await finish(await roundTrip(browser, provider, account, '/detail/7'));

    expect(reply.data).toMatchObject([{ id: listed.id, url: '/detail/7' }]);
    expect(await whoIs(browser)).toBe(listed.id);
  });

  test('asks for an email that the provider keeps out of the token', async () => {
    const { person, signOn } = await newScene({}, another);

    expect((await signOn()).data).toMatchObject([{ id: person.id }]);
    expect(another.requests).toContain('/me');
  });

  test('takes Entra’s xms_edov for a verified email', async () => {
    const { signOn } = await newScene();

    expect((await signOn({ email_verified: undefined, xms_edov: true })).status).toBe(200);
  });

  test('with a hosted domain, admits only accounts whose hd claim is that', async () => {
    const { signOn } = await newScene({ hosted_domain: 'Example.test' });

    expect((await signOn()).outcome).toBe('403 sso_other_domain');
    expect((await signOn({ hd: 'other.test' })).outcome).toBe('403 sso_other_domain');
    expect((await signOn({ hd: 'example.test' })).outcome).toBe('200');
  });

  test('still owes the second step', async () => {
    const { tenant, person, browser, signOn } = await newScene({ is_only_way: true });
    const { secret } = await giveTwoStep(tenant, person);

    const { ticket } = (await signOn()).body.second_step;
    expect(await whoIs(browser)).toBeUndefined();

    await browser.post('second-step', { ticket, code: codeOf(app, secret) });
    expect(await whoIs(browser)).toBe(person.id);
  });

  test('refuses another account under the same email, until an admin unlinks the first', async () => {
    const { admin, person, browser, signOn } = await newScene();
    await signOn();

    expect((await signOn({ sub: 'namesake' })).outcome).toBe('403 sso_other_account');

    await dataOf(admin.delete(`admin/people/${person.id}/sso`));
    expect(await whoIs(browser)).toBeUndefined();
    expect((await signOn({ sub: 'namesake' })).outcome).toBe('200');
  });

  test('accepts a token that was signed again with nothing changed', async () => {
    const { signOn } = await newScene();
    alterToken({});

    expect((await signOn()).outcome).toBe('200');
  });
});

describe('nobody is signed in by', () => {
  const token = (changes, key?) => (scene) => {
    alterToken(changes(), key?.());

    return scene.signOn();
  };
  const claims = (given) => (scene) => scene.signOn(given);
  const parameter = (name, value) => async (scene) =>
    scene.finish(withParameter(await scene.leave(), name, value()));

  test.each([
    ['a wrong state', '422 sso_failed', parameter('state', () => 'other')],
    ['a wrong code', '422 sso_failed', parameter('code', () => 'other')],
    ['a reply from another issuer', '422 sso_failed', parameter('iss', () => another.issuer)],
    ['a provider’s refusal', '422 sso_failed', parameter('error', () => 'access_denied')],
    ['a token of another issuer', '422 sso_failed', token(() => ({ iss: another.issuer }))],
    ['a token for another audience', '422 sso_failed', token(() => ({ aud: 'other' }))],
    ['a token with another nonce', '422 sso_failed', token(() => ({ nonce: 'other' }))],
    ['an expired token', '422 sso_failed', token(() => ({ exp: 1 }))],
    [
      'a wrong signature',
      '422 sso_failed',
      token(
        () => ({}),
        () => provider.otherKey(),
      ),
    ],
    ['an unverified email', '403 sso_email_unverified', claims({ email_verified: false })],
    ['a quoted “false”', '403 sso_email_unverified', claims({ email_verified: 'false' })],
    [
      'an email with no word on it',
      '403 sso_email_unverified',
      claims({ email_verified: undefined }),
    ],
    [
      'an unverified domain',
      '403 sso_email_unverified',
      claims({ email_verified: undefined, xms_edov: false }),
    ],
    ['no email', '403 sso_email_unverified', claims({ email: undefined })],
    ['an email that is not listed', '403 sso_not_listed', claims({ email: 'nadie@example.test' })],
    [
      'the email of someone who left',
      '403 sso_not_listed',
      async ({ tenant, signOn }) =>
        signOn({ email: (await tenant.person('user', { last_active_day: day(-1) })).email }),
    ],
    [
      'the reply to another browser',
      '422 sso_failed',
      async ({ leave, finish }) => finish({ ...(await leave()), reply: (await leave()).reply }),
    ],
    [
      'a reply that was used',
      '422 sign_in_expired',
      async ({ tenant, leave, finish }) => {
        const back = await leave();
        await dataOf(tenant.visitor().post('sso/finish', back));

        return finish(back);
      },
    ],
    [
      'a reply after 15 minutes',
      '422 sign_in_expired',
      async ({ leave, finish }) => {
        const back = await leave();
        app.clock.advance(15 * MINUTE);

        return finish(back);
      },
    ],
    [
      'another tenant’s ticket',
      '422 sign_in_expired',
      async ({ finish }) => finish(await (await newScene()).leave()),
    ],
  ])('%s', async (_, outcome, attempt) => {
    const scene = await newScene();

    expect((await attempt(scene)).outcome).toBe(outcome);
    expect(await whoIs(scene.browser)).toBeUndefined();
    expect(app.logs.join()).not.toMatch(
      new RegExp(`eyJ|${scene.person.email}|${CLIENT.client_secret}`),
    );
  });
});

describe('setting it up', () => {
  test('never calls an issuer that the operator does not list, or no longer does', async () => {
    const unlisted = await newProvider(app, { isListed: false });
    const { browser, save } = await newScene();

    expect(faultyFields(await save({ issuer: unlisted.issuer }))).toEqual(['issuer']);
    expect(unlisted.requests).toEqual([]);

    app.ssoIssuers.push(unlisted.issuer);
    await dataOf(save({ issuer: unlisted.issuer }));
    app.ssoIssuers.pop();

    expect((await browser.post('sso/start')).outcome).toBe('409 sso_issuer_unlisted');
    expect(unlisted.requests).toEqual([DISCOVERY]);
  });

  test('refuses a provider that calls itself by another issuer, or is broken', async () => {
    const { save } = await newScene();

    for (const fault of [(body) => ({ ...body, issuer: provider.issuer }), () => 'Down']) {
      another.faults.set(DISCOVERY, fault);
      expect((await save({ issuer: another.issuer })).outcome).toBe('503 sso_unreachable');
    }
  });

  test('refuses a listed address that is not the provider’s own issuer', async () => {
    const { save } = await newScene();
    const issuer = another.issuer + DISCOVERY;
    app.ssoIssuers.push(issuer);

    expect((await save({ issuer })).outcome).toBe('503 sso_unreachable');
    expect(app.logs.join()).toContain('calls itself by another issuer');
  });

  test('never shows the secret, and keeps it only for the same issuer and client', async () => {
    const { admin, browser, save, signOn } = await newScene();

    expect((await save({ client_secret: '', label: 'Otra' })).status).toBe(200);
    expect((await signOn()).status).toBe(200);
    expect(await dataOf(browser.get('sso'))).toEqual([{ label: 'Otra', is_only_way: false }]);
    expect(JSON.stringify(await dataOf(admin.get('admin/sso')))).not.toContain(
      CLIENT.client_secret,
    );
    expect(faultyFields(await save({ client_secret: '', issuer: another.issuer }))).toEqual([
      'client_secret',
    ]);
  });

  test('removing it ends its sessions and forgets its accounts', async () => {
    const { tenant, admin, browser, signOn } = await newScene();
    await signOn();

    await dataOf(admin.delete('admin/sso'));

    expect([await whoIs(browser), await tenant.rows('sso_identities')]).toEqual([undefined, []]);
    expect((await browser.post('sso/start')).outcome).toBe('409 sso_off');
  });
});

describe('as the only way in', () => {
  test('ends employees’ other sessions, and closes their passwords and links', async () => {
    const { tenant, admin, person, browser, save, signOn } = await newScene();
    const byPassword = await tenant.signIn(person);
    await signOn();

    await dataOf(save({ is_only_way: true }));
    await admin.post(`admin/people/${person.id}/sign-in-link`);
    const link = { id: await mailedToken(tenant, person) };

    expect([await whoIs(byPassword), await whoIs(browser)]).toEqual([undefined, person.id]);
    expect((await login(byPassword, person)).outcome).toBe('403 sso_required');
    expect((await byPassword.post('authentication', link)).outcome).toBe('403 sso_required');
  });

  test('leaves passwords to admins, to those who are no employees and to staff without an email', async () => {
    const { tenant, admin, browser } = await newScene({ is_only_way: true });
    const representative = await tenant.person('initiative-manager', { kind: 'representative' });
    await tenant.person('user', { email: null, employee_number: '1001' });

    for (const reply of [
      await login(browser, admin),
      await login(browser, representative),
      await browser.post('loginEmployee', { employee_number: '1001', password: PASSWORD }),
    ])
      expect(reply.data).toHaveLength(1);
  });
});
