import { TOTP } from 'otpauth';

import { apiAs, uniqueTitle } from '../support/e2e/api';
import { MAIN_TENANT, SERVER } from '../support/e2e/demo';
import { expect, test } from '../support/e2e/fixtures';
import { followMail, uniqueEmail } from '../support/e2e/mail';
import { button, checkScreen, dialog, field, notice, row } from '../support/e2e/screen';

const TWO_STEP = 'Verificación en dos pasos';
const SIGN_IN_LINK = 'Tu enlace para ingresar';

test('a captain turns the second step on, a mailed link then asks for it, and an admin resets it', async ({
  open,
  page,
}) => {
  const admin = await apiAs('admin');
  const email = uniqueEmail();
  const person = { name: 'Itzel', surname: 'Demo', email, role: 'captain' };
  const { id } = (await admin.post('admin/people', person)).data;

  await admin.post(`admin/people/${id}/sign-in-link`, { url: '/profile' });
  const firstLink = page.waitForRequest(/\/authentication\//);
  await followMail(page, email, /./);

  await button(page, 'Activar').click();
  await button(page, 'Continuar').click();
  const secret = (await dialog(page, TWO_STEP).getByRole('code').innerText()).replaceAll(' ', '');
  await checkScreen(page, 'two-step-set-up', { alsoOnPhone: true });
  await field(page, 'Código').fill(new TOTP({ secret }).generate());
  await button(dialog(page, TWO_STEP), 'Activar').click();

  const codes = await dialog(page, 'Códigos de recuperación').getByRole('code').innerText();
  await checkScreen(page, 'recovery-codes', { alsoOnPhone: true });
  await button(page, 'Ya lo guardé').click();

  await admin.post(`admin/people/${id}/sign-in-link`, { url: '/profile' });
  const visitor = await open('/demo/mailbox');
  const newMail = visitor
    .getByRole('article')
    .filter({ hasText: SIGN_IN_LINK })
    .filter({ hasText: email, hasNotText: (await firstLink).url() });
  await expect(async () => {
    await visitor.reload();
    expect(await newMail.count()).toBe(1);
  }).toPass();
  await followMail(visitor, email, SIGN_IN_LINK);

  await field(visitor, 'Código').fill(codes.split('\n')[0]);
  await checkScreen(visitor, 'second-step', { alsoOnPhone: true });
  await button(visitor, 'Iniciar sesión').click();
  await expect(visitor.getByText('Quedan 9 códigos de recuperación.')).toBeVisible();
  await checkScreen(visitor, 'two-step-profile');

  const office = await open(`/admin/people/${id}`, { as: 'admin' });
  await button(office, 'Restablecer').click();
  await button(office.getByRole('dialog'), 'Restablecer').click();
  await expect(office.getByText('No usa la verificación en dos pasos.')).toBeVisible();
  await checkScreen(office, 'person-access');
});

test('an admin makes a key, which serves a script until it is revoked', async ({ open }) => {
  const name = uniqueTitle('Tablero de horas');
  const page = await open('/admin/access', { as: 'admin' });
  await expect(page.getByText('Personas con rol de gestión')).toBeVisible();
  await checkScreen(page, 'access-policy');

  await page.getByRole('tab', { name: 'Claves de API' }).click();
  await button(page, 'Nueva clave').click();
  await field(page, 'Nombre').fill(name);
  await field(page, 'Leer horas').check();
  await checkScreen(page, 'new-key', { alsoOnPhone: true });
  await button(page, 'Crear clave').click();

  const secret = await dialog(page, 'Tu nueva clave').getByRole('code').innerText();
  const headers = { authorization: `Bearer ${secret}`, 'entity-id': String(MAIN_TENANT) };
  const readHours = async () => (await fetch(`${SERVER}/api/admin/hours`, { headers })).status;

  await button(page, 'Ya lo guardé').click();
  await expect(row(page, name)).toContainText(secret.slice(-4));
  await checkScreen(page, 'keys', { alsoOnPhone: true });
  expect(await readHours()).toBe(200);

  await row(page, name).getByRole('button').click();
  await button(page.getByRole('dialog'), 'Revocar').click();
  await expect(notice(page, 'Clave revocada')).toBeVisible();
  expect(await readHours()).toBe(401);
});
