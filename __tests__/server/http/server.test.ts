import { WEB_CLIENT } from '@contract/endpoint';

import { dataOf, HOUR, PASSWORD, useApp } from '../../support/server';
import { ENDPOINTS, nameOf } from '../../support/server/endpoints';

const app = useApp();

describe('access tokens', () => {
  const ask = (payload) => app.client().send({ method: 'POST', url: '/oauth/token', payload });

  test('go only to the web client, whose secret is ignored', async () => {
    expect((await ask({ ...WEB_CLIENT, client_secret: 'cualquiera' })).body.token_type).toBe(
      'Bearer',
    );
    expect((await ask({ ...WEB_CLIENT, client_id: 'otro' })).outcome).toBe('401 unknown_client');
    expect((await ask({ ...WEB_CLIENT, grant_type: 'password' })).outcome).toBe(
      '422 unsupported_grant',
    );
  });

  test('expire, and cannot be given more time', async () => {
    const tenant = await app.tenant();
    const token = await app.accessToken();
    const outcomeWith = async (each) =>
      (
        await tenant
          .visitor()
          .with({ authorization: `Bearer ${each}` })
          .get('tenant')
      ).outcome;

    expect(await outcomeWith(token)).toBe('200');
    expect(await outcomeWith(`9${token}`)).toBe('401 token_invalid');

    app.clock.advance(12 * HOUR);
    expect(await outcomeWith(token)).toBe('401 token_invalid');
  });
});

test('Entity-Id chooses the tenant, or else the host name does', async () => {
  const [one, other] = [await app.tenant(), await app.tenant()];
  const ask = (headers) => app.client().with(headers).get('tenant');

  expect((await ask({ host: `${one.host}:3000` })).data.id).toBe(one.id);
  expect((await ask({ host: one.host, 'entity-id': other.id })).data.id).toBe(other.id);
  expect((await ask({ host: 'nadie.test' })).outcome).toBe('404 unknown_tenant');
  expect((await ask({ 'entity-id': 999_999 })).outcome).toBe('404 unknown_tenant');
  expect((await ask({ 'entity-id': '9'.repeat(30) })).body.errors).toHaveProperty('entity-id');
});

test('a refusal has a stable code, and a message in the caller’s language', async () => {
  const visitor = (await app.tenant({ country: 'AR', language: 'es-AR' })).visitor();
  const refusalIn = async (lang) => (await visitor.with({ lang }).get('admin/overview')).body;

  expect(await refusalIn('es')).toEqual({
    code: 'unauthenticated',
    message: 'Para esto hace falta una sesión abierta. Una vez adentro, volvé a intentarlo.',
    errors: {},
  });
  expect(await refusalIn('en')).toMatchObject({
    code: 'unauthenticated',
    message: expect.stringMatching(/signed in/),
  });
  expect(await refusalIn('xx')).toEqual(await refusalIn('es'));
});

test('an unknown or malformed address is refused by name', async () => {
  const member = await (await app.tenant()).member();

  expect((await member.get('nada')).outcome).toBe('404 unknown_route');
  expect((await member.get('activity/%E0%A4%A')).outcome).toBe('422 malformed_address');
});

test.each(['/', '/api/tenant', '/api/nada', '/healthz'])(
  '%s carries the security headers',
  async (url) => {
    const { headers } = await (await app.tenant()).visitor().send({ url });
    const policy = Object.fromEntries(
      headers['content-security-policy'].split(';').map((rule) => rule.trim().split(/ (.*)/)),
    );

    expect(policy).toMatchObject({
      'default-src': "'self'",
      'object-src': "'none'",
      'frame-ancestors': "'none'",
    });
    expect(policy['script-src']).not.toMatch(/'unsafe-(inline|eval)'|\*/);
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'strict-transport-security': expect.stringContaining('max-age'),
    });
    expect(headers).not.toHaveProperty('access-control-allow-origin');
  },
);

test('a tenant’s own text stays text in its page', async () => {
  const tenant = await app.tenant({ title: '</script><b>Ceiba</b>' });
  const { body } = await tenant.visitor().send({ url: '/detail/1' });

  expect(body).toContain('Ceiba');
  expect(body).not.toContain('<b>');
});

test('the OpenAPI document lists every endpoint', async () => {
  const { paths } = (await app.client().get('openapi.json')).body;
  const listed = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace('/api/', '')}`),
  );

  expect(listed).toEqual(expect.arrayContaining(ENDPOINTS.map(nameOf)));
});

test('the OpenAPI document says which calls take a key, and with which scope', async () => {
  const { paths } = (await app.client().get('openapi.json')).body;
  const keysOf = ({ security }) => security.flatMap(({ key = [] }) => key);

  expect(keysOf(paths['/api/admin/hours'].get)).toEqual(['hours_read']);
  expect(keysOf(paths['/api/admin/hours/validate'].post)).toEqual([]);
});

describe('the log', () => {
  test('has a line for each request, and nothing that identifies or signs in a person', async () => {
    const tenant = await app.tenant();
    const { email } = await tenant.person('admin', { name: 'Ximena', surname: 'Olvera' });
    const browser = tenant
      .visitor()
      .with({ 'page-url': 'http://tenant.test/password/reset/ficha-secreta' });

    await dataOf(browser.get('user', { 'filter[email]': email }));
    await browser.post('login', { email, password: 'equivocada' });
    await dataOf(browser.post('login', { email, password: PASSWORD }));
    await dataOf(browser.get('admin/hours', { 'filter[search]': 'Ximena Olvera' }));
    await browser.get(`nada/${email}`);
    await dataOf(
      browser.post('errors', {
        message: `No se pudo con ${email}`,
        page: '/password/reset/ficha-secreta?q=Ximena',
      }),
    );

    expect(app.logs.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ route: '/api/login', status: 422, tenant: tenant.id }),
    );

    const secrets = [
      email,
      'Ximena',
      'Olvera',
      'equivocada',
      PASSWORD,
      'ficha-secreta',
      '127.0.0.1',
      await app.accessToken(),
      ...Object.values(browser.cookies),
    ];
    expect(secrets.filter((secret) => app.logs.join('').includes(secret))).toEqual([]);
  });

  test('keeps the cause of a 500 without the row behind it, and the caller learns neither', async () => {
    const member = await (await app.tenant()).member();
    const failure = Object.assign(new Error('duplicate key'), {
      detail: 'Key (name)=(Ximena) exists',
    });
    jest.spyOn(app.database, 'transactFrom').mockRejectedValueOnce(failure);

    const { outcome, body } = await member.get('activity');

    expect(outcome).toBe('500 server_error');
    expect(JSON.stringify(body)).not.toContain('duplicate key');
    expect(app.logs.join('')).toContain('duplicate key');
    expect(app.logs.join('')).not.toContain('(Ximena)');
  });
});
