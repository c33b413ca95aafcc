import { HEADERS } from '@contract/endpoint';
import { ActivityStatus } from '@contract/rules/activities';
import { initTask } from '@server/cli/init-task';
import { rescueTask } from '@server/cli/rescue';

import {
  dataOf,
  DAY,
  login,
  NEW_PASSWORD,
  OPEN_ACTIVITY,
  pngOf,
  useApp,
} from '../../support/server';
import { giveTwoStep } from '../../support/server/access';
import { formOf } from '../../support/server/client';

const app = useApp();
let lastId = 9000;

async function init(choices = {}) {
  const entity = (lastId += 1);

  const options = initTask.options.validateSync({
    entity,
    name: 'Banco <del> Río',
    country: 'AR',
    url: `https://programa${entity}.test`,
    admin: 'Ana@Banco.test',
    ...choices,
  });

  const { output } = await initTask.run(
    { engine: app.engine, openDatabase: async () => app.database, clock: app.clock.now },
    options,
  );

  const link = new URL([...output].at(-1));
  const browser = app.client().with({ host: link.host });
  const account = { email: 'ana@banco.test', password: NEW_PASSWORD };

  const setPassword = () =>
    browser.post('reset', {
      ...account,
      password_confirmation: NEW_PASSWORD,
      token: link.pathname.split('/').at(-1),
    });

  return { entity, link, browser, setPassword, signIn: () => browser.post('login', account) };
}

test('the printed link lets the admin in once, at the tenant’s own address', async () => {
  const { entity, link, browser, setPassword, signIn } = await init();

  expect(link.href).toMatch(`https://programa${entity}.test/password/reset/`);
  expect((await setPassword()).outcome).toBe('200');
  expect((await setPassword()).outcome).toBe('422 link_invalid');
  expect(await dataOf(signIn())).toMatchObject([{ role_name: 'admin' }]);

  expect((await dataOf(browser.get('admin/people'))).map(({ email }) => email)).toEqual([
    'ana@banco.test',
  ]);
  expect(await dataOf(browser.get('tenant'))).toMatchObject({
    id: entity,
    language: 'es-AR',
    time_zone: 'America/Argentina/Buenos_Aires',
  });
});

test('the link lasts a week', async () => {
  const { setPassword } = await init();
  app.clock.advance(7 * DAY);

  expect((await setPassword()).outcome).toBe('422 link_expired');
});

test('an id or a host name that is taken is refused, and nothing is left of the try', async () => {
  const { entity, link } = await init();

  await expect(init({ entity })).rejects.toThrow(`Tenant ${entity} exists already`);
  await expect(init({ url: `${link.origin}:8443` })).rejects.toThrow(`Tenant ${entity} lives at`);

  const unborn = app.client().with({ [HEADERS.entity]: lastId });
  expect((await unborn.get('tenant')).outcome).toBe('404 unknown_tenant');
});

test.each([
  { url: 'https://banco.test/voluntariado' },
  { url: 'https://ana:clave@banco.test' },
  { url: 'banco.test' },
  { admin: 'ana' },
  { name: ' ' },
  { country: 'XX' },
  { timeZone: 'Marte/Olimpo' },
])('%j is refused', (choices) => expect(init(choices)).rejects.toHaveProperty('errors'));

test('each step of the checklist is ticked by doing it, and a draft is no first activity', async () => {
  const { browser, setPassword, signIn } = await init();
  await setPassword();
  const [admin] = await dataOf(signIn());

  const done = async () =>
    Object.entries(await dataOf(browser.get('admin/setup'))).flatMap(([step, is]) =>
      is ? [step] : [],
    );

  await dataOf(
    browser.post('admin/activities', { ...OPEN_ACTIVITY, status: ActivityStatus.draft }),
  );
  expect(await done()).toEqual([]);

  const logo = formOf({ logo: await pngOf(200, 200) });
  const person = { name: 'Eva', surname: 'Luna', role: 'user', kind: 'employee' };

  const steps = {
    logo: () => browser.send({ method: 'POST', url: '/api/admin/tenant/logo', payload: logo }),
    color: () => browser.patch('admin/tenant', { brand_color: '#aa3311' }),
    name: () => browser.patch(`admin/people/${admin.id}`, { name: 'Ana', surname: 'Ríos' }),
    privacy: () => browser.post('admin/tenant/privacy-notice', { text: '<p>Aviso.</p>' }),
    causes: () => browser.post('admin/catalogs/causes', { title: 'Salud' }),
    people: () => browser.post('admin/people', person),
    activity: () => browser.post('admin/activities', OPEN_ACTIVITY),
    invitations: () =>
      browser.post('admin/people', { ...person, email: 'eva@banco.test', invite: true }),
  };

  for (const [index, take] of Object.values(steps).entries()) {
    await dataOf(take());
    expect(await done()).toEqual(Object.keys(steps).slice(0, index + 1));
  }
});

describe('rescue', () => {
  const rescue = (tenant, { email }) =>
    rescueTask.run(
      { openDatabase: async () => app.database, clock: app.clock.now },
      { entity: tenant.id, admin: email },
    );

  test('lets an admin who lost their second step back in, on the record', async () => {
    const tenant = await app.tenant();
    const admin = await tenant.person('admin');
    const browser = tenant.visitor();
    await giveTwoStep(tenant, admin);
    expect((await login(browser, admin)).body.second_step.needs).toBe('code');

    const link = new URL([...(await rescue(tenant, admin)).output].at(-1));
    const account = { email: admin.email, password: NEW_PASSWORD };
    const token = link.pathname.split('/').at(-1);
    await dataOf(browser.post('reset', { ...account, password_confirmation: NEW_PASSWORD, token }));

    expect(await dataOf(browser.post('login', account))).toMatchObject([{ id: admin.id }]);
    expect(await dataOf(browser.get('admin/audit'))).toContainEqual(
      expect.objectContaining({ kind: 'twoStep.reset', actor: null }),
    );
  });

  test('is for admins only', async () => {
    const tenant = await app.tenant();

    await expect(rescue(tenant, await tenant.person('captain'))).rejects.toThrow(
      'is not an active admin',
    );
  });
});
