import { dayFromToday, givenActivity } from '../support/e2e/api';
import { expect, test } from '../support/e2e/fixtures';
import { button, checkScreen, dialog, field, notice } from '../support/e2e/screen';

test('a manager makes a weekly series, and a volunteer picks a shift and swaps it', async ({
  open,
}) => {
  const activity = await givenActivity({ acceptance: 'automatic' });
  const office = await open(`/admin/activities/${activity.id}?tab=shifts`, { as: 'manager' });
  const form = dialog(office, 'Agregar turnos');

  await button(office, 'Agregar turnos').click();
  await form.getByLabel('Inicio').fill(`${dayFromToday(1)}T10:00`);
  await form.getByLabel(/^Fin/).fill(`${dayFromToday(1)}T12:00`);
  await field(office, 'Repetir cada semana').check();
  await field(office, 'sáb').check();
  await form.getByLabel('Hasta el día').fill(dayFromToday(21));
  await checkScreen(office, 'shifts-form', { alsoOnPhone: true });
  await button(form, 'Guardar').click();
  await expect(notice(office, '3 turnos agregados')).toBeVisible();

  const page = await open(`/detail/${activity.id}`, { as: 'volunteer16' });
  const shifts = page.getByRole('listitem').filter({ hasText: '10:00' });

  await button(page, 'Postularme').click();
  await page.getByRole('checkbox', { name: /10:00/ }).first().check();
  await page.getByLabel('¿Por qué quieres participar?').fill('Me queda cerca.');
  await page.getByLabel('Acepto los términos').check();
  await checkScreen(page, 'shifts-apply', { alsoOnPhone: true });
  await button(page, 'Enviar postulación').click();
  await button(page, 'Entendido').click();

  await shifts
    .first()
    .getByRole('button', { name: /^Acciones del turno/ })
    .click();
  await button(page, 'Cambiar de turno').click();
  await page.getByLabel('Nuevo turno').selectOption({ index: 2 });
  await button(page, 'Cambiar').click();

  await expect(shifts).toHaveText([/Sumarme/, /Sumarme/, /Con lugar/]);
  await checkScreen(page, 'shifts-schedule', { alsoOnPhone: true });
});
