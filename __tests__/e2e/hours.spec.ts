import { apiAs, givenActivity, givenHours } from '../support/e2e/api';
import { expect, test } from '../support/e2e/fixtures';
import { button, checkScreen, dialog, field, notice, row } from '../support/e2e/screen';

const automatic = { acceptance: 'automatic' };

test('rejected hours show their reason, and editing sends them back for review @phone', async ({
  open,
}) => {
  const activity = await givenActivity(automatic);
  const { name } = await givenHours('volunteer21', activity, 3);

  const manager = await open(`/admin/activities/${activity.id}?tab=hours`, { as: 'manager' });
  await button(row(manager, name), 'Rechazar').click();

  const rejection = dialog(manager, 'Rechazar horas');
  await button(rejection, 'Rechazar').click();
  await expect(rejection.getByRole('alert')).toContainText('Motivo: Este campo es obligatorio.');
  await checkScreen(manager, 'admin-reject');
  await field(rejection, 'Motivo').fill('La lista marca dos horas.');
  await button(rejection, 'Rechazar').click();
  await expect(row(manager, name)).toContainText('Rechazadas');

  const volunteer = await open('/horas', { as: 'volunteer21' });
  await expect(row(volunteer, activity.title)).toContainText('Motivo: La lista marca dos horas.');
  await button(row(volunteer, activity.title), 'Editar horas').click();
  await button(volunteer, 'Restar uno').click();
  await checkScreen(volunteer, 'edit-hours');
  await button(volunteer, 'Guardar').click();
  await expect(row(volunteer, activity.title)).toContainText(/2 h.*Por validar/);

  await button(row(volunteer, activity.title), 'Eliminar horas').click();
  await checkScreen(volunteer, 'remove-hours');
  await button(volunteer, 'Eliminar').click();
  await expect(row(volunteer, activity.title)).toBeHidden();
});

test('hours are validated in bulk, then corrected or voided with a reason @phone', async ({
  open,
}) => {
  const activity = await givenActivity(automatic);
  const first = await givenHours('volunteer22', activity, 1.75);
  const second = await givenHours('volunteer23', activity, 0.75);

  const page = await open(`/admin/activities/${activity.id}?tab=hours`, { as: 'manager' });
  await field(page, 'Marcar todas las filas').check();
  await button(
    page.getByRole('group', { name: 'Acciones sobre las filas marcadas' }),
    'Validar',
  ).click();
  await expect(notice(page, '2 registros validados')).toBeVisible();
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(0);

  await button(row(page, first.name), 'Corregir').click();
  await field(page, 'Minutos').selectOption('15');
  await field(page, 'Motivo').fill('Salió media hora antes.');
  await checkScreen(page, 'admin-correct');
  await button(page, 'Guardar').click();
  await expect(row(page, first.name)).toContainText(/1 h 15 min.*antes eran 1 h 45 min/);

  await button(row(page, second.name), 'Anular').click();
  await field(page, 'Motivo').fill('Registro repetido.');
  await button(dialog(page, 'Anular horas validadas'), 'Anular').click();
  await expect(row(page, second.name)).toContainText('Anuladas');
  await checkScreen(page, 'admin-activity-hours');
});

test('a manager cannot validate an edit that they have not seen', async ({ open, expectError }) => {
  const activity = await givenActivity(automatic);
  const { id, name, activity_day, commentary } = await givenHours('volunteer24', activity, 1);

  const page = await open(`/admin/activities/${activity.id}?tab=hours`, { as: 'manager' });
  await expect(row(page, name)).toContainText('1 h');
  await (
    await apiAs('volunteer24')
  ).post(`activityHours/${id}`, { hours: 2, activity_day, commentary });

  expectError(/409/);
  await button(row(page, name), 'Validar').click();
  await expect(page.getByRole('dialog')).toContainText(
    'Alguien editó estas horas mientras las revisabas.',
  );
  await button(page, 'Entendido').click();
  await expect(row(page, name)).toContainText(/2 h.*Por validar/);
});
