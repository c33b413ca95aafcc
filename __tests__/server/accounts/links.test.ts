import {
  dataOf,
  DAY,
  faultyFields,
  HOUR,
  login,
  mailedToken,
  NEW_PASSWORD,
  setPassword,
  tally,
  tokenIn,
  useApp,
  whoIs,
} from '../../support/server';

const app = useApp();

const NEW_EMAIL = 'nuevo@example.test';

/** Each kind of link: how it comes to be mailed, how it is used, and how long it lasts. */
const LINKS = {
  reset: {
    ask: ({ tenant, member }) =>
      tenant.visitor().post('sendResetLinkEmail', { email: member.email }),
    use: ({ tenant, member }, token) => setPassword(tenant, member, token),
    page: '/password/reset',
    lifetime: 2 * HOUR,
  },
  invitation: {
    ask: ({ admin, member }) => admin.post('admin/people/invite', { ids: [member.id] }),
    use: ({ tenant, member }, token) => setPassword(tenant, member, token),
    page: '/password/reset',
    lifetime: 7 * DAY,
  },
  'sign-in': {
    ask: ({ admin, member }) => admin.post(`admin/people/${member.id}/sign-in-link`),
    use: ({ tenant }, id) => tenant.visitor().post('authentication', { id }),
    page: '/authentication',
    lifetime: DAY,
  },
  email: {
    ask: ({ member }) => member.post('profile', { email: NEW_EMAIL }),
    use: ({ tenant }, token) => tenant.visitor().post('confirmEmail', { token }),
    page: '/email/confirm',
    lifetime: DAY,
  },
};

async function newScene() {
  const tenant = await app.tenant();
  const member = await tenant.member('user', { email: 'ana@example.test' });

  return { tenant, member, admin: await tenant.member('admin') };
}

async function mailLink(scene, link) {
  await dataOf(link.ask(scene));
  const [message] = await scene.tenant.mail();

  return tokenIn(message);
}

describe.each(Object.entries(LINKS))('a mailed %s link', (_, link) => {
  let scene;
  let token;

  const outcomeOfUse = async () => (await link.use(scene, token)).outcome;

  beforeEach(async () => {
    scene = await newScene();
    token = await mailLink(scene, link);
  });

  test('works once', async () => {
    expect([await outcomeOfUse(), await outcomeOfUse()]).toEqual(['200', '422 link_invalid']);
  });

  test('works once when it is used several times at once', async () => {
    const replies = await Promise.all([1, 2, 3, 4].map(() => link.use(scene, token)));

    expect(tally(replies)).toEqual({ 200: 1, '422 link_invalid': 3 });
  });

  test('works until it expires', async () => {
    app.clock.advance(link.lifetime);
    expect(await outcomeOfUse()).toBe('422 link_expired');

    app.clock.advance(-1);
    expect(await outcomeOfUse()).toBe('200');
  });

  test('is useless in another tenant, even one where the same email has an account', async () => {
    expect((await link.use(await newScene(), token)).outcome).toBe('422 link_invalid');
    expect(await outcomeOfUse()).toBe('200');
  });

  test('is useless for another purpose', async () => {
    for (const other of Object.values(LINKS).filter(({ page }) => page !== link.page))
      expect((await other.use(scene, token)).outcome).toBe('422 link_invalid');

    // This one reads a link without spending it.
    expect((await scene.tenant.visitor().get('reminder/seat', { token })).outcome).toBe(
      '422 link_invalid',
    );

    expect(await outcomeOfUse()).toBe('200');
  });

  test('is not spent by fetching its page, as a mail scanner does', async () => {
    for (const method of ['HEAD', 'GET']) {
      const page = await app
        .client()
        .send({ method, url: `${link.page}/${token}`, headers: { host: scene.tenant.host } });

      expect(page).toMatchObject({ status: 200, cookies: [] });
    }

    expect(await outcomeOfUse()).toBe('200');
    expect(app.logs.join()).not.toContain(token);
  });

  test('is stored only as a hash, and never shown to an admin', async () => {
    const links = await scene.tenant.rows('links');

    expect(links).toHaveLength(1);
    expect(
      JSON.stringify([
        links,
        await scene.tenant.rows('mails'),
        await dataOf(scene.admin.get('admin/mail')),
      ]),
    ).not.toContain(token);
  });

  test('dies when an admin gives the person another email', async () => {
    await dataOf(
      scene.admin.patch(`admin/people/${scene.member.id}`, { email: 'otro@example.test' }),
    );

    expect(await outcomeOfUse()).toBe('422 link_invalid');
  });

  test('dies with a deactivation, and does not come back', async () => {
    await dataOf(scene.admin.post(`admin/people/${scene.member.id}/deactivate`));
    await dataOf(scene.admin.post(`admin/people/${scene.member.id}/reactivate`));

    expect(await outcomeOfUse()).toBe('422 link_invalid');
  });

  test('dies with a change of password', async () => {
    await dataOf(
      scene.member.post('changePass', {
        user_id: scene.member.id,
        password: NEW_PASSWORD,
        password_confirmation: NEW_PASSWORD,
      }),
    );

    expect(await outcomeOfUse()).toBe('422 link_invalid');
  });
});

test('a link is built on the tenant’s address, whatever host the request names', async () => {
  const { tenant, member } = await newScene();

  await tenant
    .visitor()
    .with({ host: 'otro.test', 'x-forwarded-host': 'otro.test' })
    .post('sendResetLinkEmail', { email: member.email });

  const [{ text, html }] = await tenant.mail();
  expect(text).toContain(`\nhttp://${tenant.host}/password/reset/`);
  expect(text + html).not.toContain('otro.test');
});

test('a password link sets nobody else’s password, and survives the attempt', async () => {
  const scene = await newScene();
  const { tenant, member, admin } = scene;
  const token = await mailLink(scene, LINKS.reset);

  expect(faultyFields(await setPassword(tenant, admin, token))).toEqual(['email']);
  expect((await login(tenant.visitor(), admin)).outcome).toBe('200');
  expect((await setPassword(tenant, member, token)).outcome).toBe('200');
});

test('a sign-in link opens a session and leads to a page of this site, and of no other', async () => {
  const { tenant, member, admin } = await newScene();
  const send = (url) => admin.post(`admin/people/${member.id}/sign-in-link`, { url });

  for (const url of ['https://otro.test/', '//otro.test', '/\\otro.test', '/\t/otro.test'])
    expect(faultyFields(await send(url))).toEqual(['url']);

  await dataOf(send('/detail/7'));
  const browser = tenant.visitor();
  const [user] = await dataOf(
    browser.post('authentication', { id: await mailedToken(tenant, member) }),
  );

  expect(user).toMatchObject({ id: member.id, url: '/detail/7' });
  expect(await whoIs(browser)).toBe(member.id);
});

test('a reset that comes in the middle of a sign-in by link leaves it no session', async () => {
  const scene = await newScene();
  const { tenant, member } = scene;
  const signInToken = await mailLink(scene, LINKS['sign-in']);
  const resetToken = await mailLink(scene, LINKS.reset);

  // The sign-in's last transaction is its third: after its count of tries, and its look at the link.
  const { transact } = app.database;
  let begun = 0;

  app.database.transact = async (...call) => {
    begun += 1;
    if (begun === 3) await dataOf(setPassword(tenant, member, resetToken));

    return transact(...call);
  };

  const reply = await LINKS['sign-in'].use(scene, signInToken).finally(() => {
    app.database.transact = transact;
  });

  expect(reply.outcome).toBe('422 link_invalid');
});
