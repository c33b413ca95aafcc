import sharp from 'sharp';

import { adminTenantApi } from '@contract/api/admin/tenant';

import { dataOf, faultyFields, pngOf, useApp } from '../../support/server';

const app = useApp();

async function newScene() {
  const tenant = await app.tenant();
  const admin = await tenant.member('admin');

  return {
    tenant,
    admin,
    edit: (changes) => admin.patch('admin/tenant', changes),
    upload: (logo) => admin.call(adminTenantApi.setLogo, { logo }),
    settings: () => dataOf(tenant.visitor().get('tenant')),
    notice: async () => (await dataOf(tenant.visitor().get('privacy-notice'))).text,
  };
}

test('a flag holds from the next request, in sessions that are already open', async () => {
  const { tenant, edit } = await newScene();
  const member = await tenant.member();
  const outcomes = async () => [
    (await member.get(`user/${member.id}/activityHours`)).outcome,
    (await tenant.visitor().get('activity/allwithuser')).outcome,
  ];

  expect(await outcomes()).toEqual(['200', '401 unauthenticated']);
  await dataOf(edit({ flags: ['without_login'] }));
  expect(await outcomes()).toEqual(['403 feature_off', '200']);
});

test('a save changes the given settings only, and the page shows them at once', async () => {
  const { tenant, edit, settings } = await newScene();
  const page = async () =>
    (await app.client().send({ url: '/', headers: { host: tenant.host } })).body;
  const changes = { title: 'Manos a la obra', brand_color: '#aa3355' };
  const before = await settings();

  expect(await page()).not.toContain(changes.title);
  await dataOf(edit(changes));

  expect(await settings()).toEqual({ ...before, ...changes });
  expect(await page()).toContain(changes.title);
});

test('saves of different settings made at once are all kept', async () => {
  const { edit, settings } = await newScene();
  const changes = {
    name: 'Otro',
    title: 'Otro título',
    min_approved_score: 90,
    min_password_length: 12,
  };

  await Promise.all(
    Object.entries(changes).map(([name, value]) => dataOf(edit({ [name]: value }))),
  );

  expect(await settings()).toMatchObject(changes);
});

test('the tenant’s Spanish follows its country', async () => {
  expect(await dataOf((await newScene()).edit({ country: 'AR' }))).toMatchObject({
    language: 'es-AR',
  });
});

test.each([
  [{ colour: '#aa3355' }, 'colour'],
  [{ id: 2 }, 'id'],
  [{ public_url: 'https://otro.test' }, 'public_url'],
  [{ flags: ['has_wings'] }, 'flags[0]'],
  [{ flags: null }, 'flags'],
  [{ name: ' ' }, 'name'],
  [{ time_zone: '' }, 'time_zone'],
  [{ time_zone: 'Marte/Olimpo' }, 'time_zone'],
  [{ brand_color: 'red;x:y' }, 'brand_color'],
  [{ admin_url: 'javascript:x()' }, 'admin_url'],
  [{ map: { latitude: 1, tiles: null } }, 'map.longitude'],
  [{ min_password_length: 7 }, 'min_password_length'],
])('%j is refused, and nothing of that save is kept', async (changes, field) => {
  const { edit, settings } = await newScene();
  const before = await settings();

  expect(faultyFields(await edit({ title: 'Otro título', ...changes }))).toEqual([field]);
  expect(await settings()).toEqual(before);
});

test('settings, logo and privacy notice leave another tenant untouched', async () => {
  const [{ admin, edit, upload }, other] = [await newScene(), await newScene()];
  const before = [await other.settings(), await other.notice()];

  await dataOf(edit({ name: 'Otro', flags: [] }));
  await dataOf(upload(await pngOf(40, 20)));
  await dataOf(admin.post('admin/tenant/privacy-notice', { text: '<p>Aviso</p>' }));

  expect([await other.settings(), await other.notice()]).toEqual(before);
});

test('a new logo is scaled down and served at a new address, to a browser with no token', async () => {
  const { upload, settings } = await newScene();
  const before = await settings();

  const { logo_url } = await dataOf(upload(await pngOf(2048, 256)));
  const served = await app.server.inject(logo_url);

  expect(logo_url).not.toBe(before.logo_url);
  expect(served.headers['content-type']).toBe('image/png');
  expect(await sharp(served.rawPayload).metadata()).toMatchObject({
    format: 'png',
    width: 1024,
    height: 128,
  });
});

test.each([
  ['an SVG', '<svg xmlns="http://www.w3.org/2000/svg"></svg>', '422 image_svg', 'PNG, JPEG, WebP'],
  ['a renamed program', 'MZ'.padEnd(200, '\0'), '422 image_format', 'PNG, JPEG, WebP'],
  ['an empty file', '', '422 file_empty', 'vacío'],
])('%s is refused as a logo, with the cause', async (_, content, outcome, cause) => {
  const { upload, settings } = await newScene();
  const before = await settings();

  expect(await upload(new Blob([content], { type: 'image/png' }))).toMatchObject({
    outcome,
    body: { errors: { logo: [expect.stringContaining(cause)] } },
  });
  expect(await settings()).toEqual(before);
});

test.each([
  ['https://example.test/a?b=1&amp;c=2', true],
  ['HTTP://example.test/', true],
  ['javascript:x()', false],
  ['mailto:a@example.test', false],
  ['//example.test/', false],
  ['/admin', false],
  ['example.test', false],
  ['#arriba', false],
  ['https:example.test', false],
  ['https://', false],
])('formatted text keeps a link to %s: %s', async (href, isKept) => {
  const { admin, notice } = await newScene();
  const link = `<a href="${href}">aquí</a>`;

  await dataOf(
    admin.post('admin/tenant/privacy-notice', {
      text: `<p onclick="x()">${link}<script>x()</script></p>`,
    }),
  );

  expect(await notice()).toBe(`<p>${isKept ? link : '<a>aquí</a>'}</p>`);
});
