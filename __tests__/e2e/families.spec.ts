import { readFileSync } from 'node:fs';

import { apiAs, dayFromToday, givenActivity } from '../support/e2e/api';
import { expect, test } from '../support/e2e/fixtures';
import { button, checkScreen, dialog, link, row } from '../support/e2e/screen';
import { eventsIn } from '../support/server/calendars';

test('a volunteer brings a child, takes the event to a calendar, and a manager sees the consent', async ({
  open,
}) => {
  const activity = await givenActivity({
    acceptance: 'automatic',
    minimum_age: 6,
    terms_and_conditions: 'Los menores van siempre con su adulto.',
    activity_from: `${dayFromToday(6)}T10:00:00-06:00`,
  });
  const guardian = await apiAs('volunteer27');
  await guardian.post('family/children', {
    name: 'Bebé',
    surname: 'Luna',
    birthday: dayFromToday(-400),
  });

  const page = await open(`/detail/${activity.id}`, { as: 'volunteer27' });
  await button(page, 'Postularme').click();
  await expect(page.getByRole('checkbox', { name: /Bebé Luna.*edad mínima/ })).toBeDisabled();

  await button(page, 'Agregar a un menor').click();
  const child = dialog(page, 'Agregar a un menor');
  await child.getByLabel('Nombre').fill('Itzel');
  await child.getByLabel('Apellido').fill('Luna');
  await child.getByLabel('Fecha de nacimiento').fill(dayFromToday(-3500));
  await checkScreen(page, 'child-dialog');
  await button(child, 'Guardar').click();

  await expect(page.getByRole('checkbox', { name: /Itzel Luna/ })).toBeChecked();
  await page.getByLabel(/Como madre, padre o tutor/).check();
  await page.getByLabel(/Acepto/).check();
  await checkScreen(page, 'apply-with-family', { alsoOnPhone: true });
  await page.getByRole('dialog').locator('[type=submit]').click();
  await button(page, 'Entendido').click();
  await expect(page.getByText('Vas con Itzel.')).toBeVisible();

  const download = page.waitForEvent('download');
  await link(page, 'Agregar a mi calendario').click();
  const file = readFileSync(await (await download).path(), 'utf8');
  expect(eventsIn(file)).toMatchObject([
    { summary: activity.title, start: new Date(`${dayFromToday(6)}T10:00:00-06:00`) },
  ]);

  const admin = await open(`/admin/activities/${activity.id}`, { as: 'admin' });
  await row(admin, 'Viene con').getByRole('button').last().click();
  await expect(dialog(admin, 'Itzel Luna')).toContainText('Los menores van siempre con su adulto.');
  await checkScreen(admin, 'child-application');

  await button(page, 'Cambiar quién va conmigo').click();
  await checkScreen(page, 'party-dialog', { alsoOnPhone: true });
  await button(page, 'Dar de baja a Itzel Luna').click();
  await button(page, 'Dar de baja').click();
  await expect(page.getByRole('checkbox', { name: /Itzel Luna/ })).toBeEnabled();

  await page.goto('/profile');
  await button(page, 'Crear mi dirección').click();
  const address = await dialog(page, 'La dirección de tu calendario').locator('code').innerText();
  await checkScreen(page, 'feed-address', { alsoOnPhone: true });
  expect(eventsIn(await (await fetch(address)).text())).toContainEqual(
    expect.objectContaining({ summary: activity.title, status: 'CONFIRMED' }),
  );
});
