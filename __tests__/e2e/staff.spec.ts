import sharp from 'sharp';

import { apiAs, uniqueTitle } from '../support/e2e/api';
import { expect, test } from '../support/e2e/fixtures';
import { followMail, uniqueEmail } from '../support/e2e/mail';
import {
  button,
  checkScreen,
  dialog,
  field,
  heading,
  link,
  notice,
  row,
} from '../support/e2e/screen';

test('an admin adds a captain, deactivates them and hands their activity over @phone', async ({
  open,
}) => {
  const email = uniqueEmail();
  const page = await open('/admin/people', { as: 'admin' });
  await checkScreen(page, 'people');

  await button(page, 'Agregar persona').click();
  await field(page, 'Nombre').fill('Lía');
  await field(page, 'Apellidos').fill('Pérez-Gil');
  await field(page, 'Correo').fill(email);
  await field(page, 'Rol').selectOption('captain');
  await checkScreen(page, 'add-person');
  await button(page, 'Guardar').click();
  await expect(heading(page, 'Lía Pérez-Gil')).toBeVisible();
  await expect(page.getByText('Sin activar')).toBeVisible();

  const personId = Number(page.url().split('/').pop());
  const title = await givenActivityOf(personId);

  await button(page, 'Acciones: Lía Pérez-Gil').click();
  await button(page, 'Desactivar').click();
  await button(dialog(page, 'Desactivar'), 'Desactivar').click();
  await expect(page.getByText('Hay que traspasarlo a otra.')).toBeVisible();
  await expect(link(page, title)).toBeVisible();
  await checkScreen(page, 'deactivated-person');

  await button(page, 'Traspasar 1 actividad').click();
  await page.getByRole('radio', { name: /Carlos Demo/ }).check();
  await checkScreen(page, 'hand-over');
  await button(page.getByRole('dialog'), 'Guardar').click();
  await expect(link(page, title)).toBeHidden();

  await button(page, 'Acciones: Lía Pérez-Gil').click();
  await button(page, 'Reactivar').click();
  await expect(notice(page, 'Cuenta reactivada')).toBeVisible();

  await page.goto(`/admin/mail?search=${email}`);
  await expect(row(page, email)).toContainText('Invitación');
  await checkScreen(page, 'mail-log');
});

/** A draft in the charge of someone who cannot sign in yet: another captain makes it and hands it over. */
async function givenActivityOf(personId: number) {
  const admin = await apiAs('admin');
  const title = uniqueTitle('Mercado de trueque');
  const { data: organiser } = await admin.get('admin/people?filter[search]=volunteer39');
  const [{ id }] = organiser;

  await admin.patch(`admin/people/${id}`, { role: 'captain' });
  await (await apiAs('volunteer39')).post('admin/activities', { title });
  await admin.post(`admin/people/${id}/hand-over`, { what: 'activities', successor_id: personId });

  return title;
}

test('an admin gives an articulator a dependent and takes them away again', async ({ open }) => {
  const page = await open('/admin/people?search=articulator', { as: 'admin' });

  await link(page, 'Arturo Demo').click();
  await button(page, 'Agregar a su grupo').click();
  await field(page.getByRole('dialog'), 'Nombre, correo o número').fill('volunteer38');
  await page.getByRole('radio', { name: /volunteer38/ }).check();
  await button(page.getByRole('dialog'), 'Guardar').click();
  await expect(row(page, 'volunteer38@demo.test')).toBeVisible();
  await checkScreen(page, 'dependents');

  await button(row(page, 'volunteer38@demo.test'), 'Quitar').click();
  await expect(row(page, 'volunteer38@demo.test')).toBeHidden();
});

test('an invitation leads from the mail to choosing a password', async ({ open }) => {
  const email = uniqueEmail();
  await (await apiAs('admin')).post('admin/people', { name: 'Lía', surname: 'Demo', email });

  const page = await open(`/admin/people?search=${email}`, { as: 'admin' });
  await field(page, 'Marcar: Lía Demo').check();
  await button(page, 'Enviar invitación').click();
  await expect(notice(page, '1 invitación en camino')).toBeVisible();

  await followMail(page, email, 'Te invitamos al voluntariado de Grupo Ceiba');
  await expect(heading(page, 'Elige tu contraseña')).toBeVisible();
});

test('an admin changes the colour, the logo, a flag and the privacy notice', async ({ open }) => {
  const tenant = 6911;
  const page = await open('/admin/settings', { as: 'admin', tenant });
  const brandOf = () =>
    page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue('--brand'));
  const { data: before } = await (await apiAs('admin', tenant)).get('tenant');

  try {
    await field(page, 'Color de la marca').fill('#be185d');
    await expect(page.locator('[inert] button').first()).toHaveCSS(
      'background-color',
      'rgb(190, 24, 93)',
    );
    expect(await brandOf()).toBe(before.brand_color);
    await checkScreen(page, 'settings-brand');
    await button(page, 'Guardar').click();
    await expect.poll(brandOf).toBe('#be185d');

    const buffer = await sharp({
      create: { width: 600, height: 600, channels: 3, background: '#be185d' },
    })
      .png()
      .toBuffer();
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
    await button(page, 'Guardar').click();
    await expect(page.locator('header img')).toHaveJSProperty('naturalHeight', 256);

    await page.getByRole('tab', { name: 'Funciones' }).click();
    await field(page, 'Registro y validación de horas').check();
    await checkScreen(page, 'settings-flags');
    await button(page, 'Guardar').click();
    await expect(link(page, 'Horas')).toBeVisible();

    await page.getByRole('tab', { name: 'Ajustes' }).click();
    await field(page, 'Largo mínimo de contraseña').fill('4');
    await button(page, 'Guardar').click();
    await expect(field(page, 'Largo mínimo de contraseña')).toHaveAccessibleDescription(
      'Debe ser 8 o más.',
    );
    await checkScreen(page, 'settings-rules');
    await field(page, 'Largo mínimo de contraseña').fill('8');

    await page.getByRole('tab', { name: 'Privacidad' }).click();
    await page.getByRole('textbox', { name: 'Aviso de privacidad' }).fill('Cuidamos tus datos.');
    await button(page, 'Guardar').click();
    await expect
      .poll(async () => (await (await apiAs('admin', tenant)).get('privacy-notice')).data.text)
      .toContain('Cuidamos');

    const visitor = await open('/privacy', { tenant });
    await expect(visitor.getByText('Cuidamos tus datos.')).toBeVisible();
  } finally {
    // The other tests share this tenant.
    await (
      await apiAs('admin', tenant)
    ).patch('admin/tenant', { brand_color: before.brand_color, flags: before.flags });
  }
});
