import { randomUUID } from 'node:crypto';

import sharp from 'sharp';

import { expect, test } from '../support/e2e/fixtures';
import { button, checkScreen, dialog, field, notice, row } from '../support/e2e/screen';

const SAVED = 'Tu perfil se actualizó.';

const card = (page, name: string) => page.getByRole('region', { name, exact: true });

const unique = (title: string) => `${title} ${randomUUID().slice(0, 6)}`;

test('a photo is refused with its cause, then replaced, kept and removed @phone', async ({
  open,
  expectError,
}) => {
  const page = await open('/profile', { as: 'volunteer21' });
  const talent = card(page, 'Foto y presentación');
  const choose = (buffer: Buffer) =>
    field(talent, 'Foto').setInputFiles({ name: 'foto.jpg', mimeType: 'image/jpeg', buffer });
  const save = () => button(talent, 'Guardar presentación').click();

  await expect(button(page, 'Guardar otros datos')).toBeVisible();
  await checkScreen(page, 'profile');

  expectError(/422/);
  await choose(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'));
  await save();
  await expect(talent.getByRole('alert')).toContainText('No se admiten imágenes SVG');

  await choose(
    await sharp({ create: { width: 900, height: 600, channels: 3, background: 'teal' } })
      .jpeg()
      .toBuffer(),
  );
  await save();
  await expect(talent.getByText(SAVED)).toBeVisible();

  await page.reload();
  await expect(talent.locator('img')).toHaveJSProperty('naturalWidth', 480);

  await button(talent, 'Quitar la foto').click();
  await save();
  await expect(page.getByRole('main').locator('img[src*="/files/"]')).toHaveCount(0);
});

test('an address must be a suggestion, which a keyboard can choose @phone', async ({ open }) => {
  const page = await open('/profile', { as: 'volunteer22', tenant: 5200 });
  const address = page.getByRole('combobox', { name: 'Dirección' });

  await address.fill('Mi casa 123');
  await address.press('Tab');
  await button(page, 'Guardar mis datos').click();
  await page.getByRole('link', { name: /Dirección: Hay que elegir/ }).click();
  await expect(address).toBeFocused();

  await address.clear();
  await address.pressSequentially('Mitre 80, bariloche');
  await expect(page.getByRole('option', { name: /Bariloche/ })).toBeVisible();
  await checkScreen(page, 'address-suggestions');

  await address.press('Escape');
  await expect(address).toHaveAttribute('aria-expanded', 'false');
  await address.press('ArrowDown');
  await address.press('ArrowDown');
  await address.press('Enter');
  await button(page, 'Guardar mis datos').click();
  await expect(page.getByText(SAVED)).toBeVisible();

  // Passing through the saved address must not make it unchosen.
  await page.reload();
  await expect(address).toHaveValue('Mitre 80, San Carlos de Bariloche, Río Negro, Argentina');
  await address.focus();
  await address.press('Tab');
  await button(page, 'Guardar mis datos').click();
  await expect(page.getByText(SAVED)).toBeVisible();

  await address.fill('cafayate');
  await page.getByRole('option', { name: /Cafayate/ }).click();
  await expect(address).toHaveValue('Cafayate, Salta, Argentina');
});

test('changing the province clears the locality', async ({ open }) => {
  const page = await open('/profile', { as: 'volunteer23', tenant: 6911 });
  const locality = page.getByRole('combobox', { name: 'Localidad' });

  await page.getByRole('combobox', { name: 'Provincia' }).selectOption({ label: 'Salta' });
  await button(page, 'Guardar mis datos').click();
  await expect(locality).toHaveAttribute('aria-invalid', 'true');

  await locality.selectOption({ label: 'Cafayate' });
  await button(page, 'Guardar mis datos').click();
  await expect(page.getByText(SAVED)).toBeVisible();
});

test('a dismissed reminder stays away after a reload', async ({ open }) => {
  const page = await open('/', { as: 'newcomer', tenant: 6911 });
  const reminder = dialog(page, 'Completá tu perfil');

  await expect(reminder).toContainText('perfil de LinkedIn y localidad');
  await checkScreen(page, 'profile-reminder');
  await button(reminder, 'Ahora no').click();

  await page.reload({ waitUntil: 'networkidle' });
  await expect(page.getByRole('heading', { name: 'Hola, Noé' })).toBeVisible();
  await expect(reminder).toBeHidden();
});

test('a skill that an admin adds is chosen, scored and removed', async ({ open }) => {
  const title = unique('Cerámica');
  const admin = await open('/admin/catalogs', { as: 'admin' });

  await button(admin, 'Agregar habilidad').click();
  await admin.getByRole('textbox', { name: 'Nombre' }).fill(title);
  await button(admin, 'Guardar').click();
  await expect(row(admin, title)).toBeVisible();
  await checkScreen(admin, 'catalogs');

  const page = await open('/profile', { as: 'volunteer24' });
  const standing = page.getByRole('listitem').filter({ hasText: title });

  await field(page, title).check();
  await button(page, 'Guardar habilidades').click();
  await expect(standing).toContainText('Pendiente de validación');

  const id = await page.evaluate(() => JSON.parse(localStorage['tequio:3612:session']).user.id);
  await admin.goto(`/admin/people/${id}`);
  await button(admin, `Calificar «${title}»`).click();
  await field(admin, 'Calificación').selectOption('7');
  await button(admin.getByRole('dialog'), 'Guardar').click();
  await expect(notice(admin, 'Cambios guardados')).toBeVisible();
  await checkScreen(admin, 'skill-scores');

  await page.reload();
  await expect(standing).toContainText('Validada');

  await admin.goto('/admin/catalogs');
  await button(row(admin, title), 'Eliminar').click();
  await expect(admin.getByRole('dialog')).toContainText('Está en 1 perfil');
  await button(admin.getByRole('dialog'), 'Eliminar').click();
  await expect(row(admin, title)).toBeHidden();
});

test('a question shows in the preview as it is typed, and warns before it is removed @phone', async ({
  open,
}) => {
  const name = unique('¿Tenés bicicleta?');
  const page = await open('/admin/catalogs?tab=interest', { as: 'admin', tenant: 6911 });
  const question = page.getByRole('group', { name: /^Pregunta \d/ }).last();

  await button(page, 'Agregar una pregunta').click();
  await field(question, 'Texto de la pregunta').fill(name);
  await field(question, 'Tipo de respuesta').selectOption('selectM');
  await field(question, 'Opciones').fill('Urbana\nDe montaña');
  await field(page.getByRole('group', { name }), 'Urbana').check();
  await checkScreen(page, 'question-builder');

  await button(page, 'Guardar preguntas').click();
  await expect(notice(page, 'Cambios guardados')).toBeVisible();

  await button(question, 'Quitar').click();
  await expect(page.getByText('Al guardar se borrarán')).toContainText(name);
  await button(page, 'Guardar preguntas').click();
  await expect(page.getByText('Al guardar se borrarán')).toBeHidden();
});
