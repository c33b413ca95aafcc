import { apiAs, dayFromToday, uniqueTitle } from '../support/e2e/api';
import { expect, test } from '../support/e2e/fixtures';
import {
  button,
  checkScreen,
  dialog,
  field,
  heading,
  link,
  notice,
  row,
  signIn,
} from '../support/e2e/screen';

test('an activity goes from being published to validated hours in a total @both', async ({
  open,
}) => {
  test.slow();

  const title = uniqueTitle('Jardín de polinizadores');
  const { user, get } = await apiAs('volunteer07');
  const name = `${user.name} ${user.surname}`;
  const before = (await get(`user/${user.id}/activityHours`)).totals.validated;

  const manager = await open('/admin', { as: 'captain' });
  const volunteer = await open('/');

  await test.step('a manager publishes it', async () => {
    await expect(heading(manager, 'En curso y próximas')).toBeVisible();
    await checkScreen(manager, 'admin-overview');

    await link(manager, 'Nueva actividad').click();
    await field(manager, 'Título').fill(title);
    await button(manager, 'Publicar').click();
    await expect(manager.getByRole('alert')).toContainText(
      'Resumen: Hace falta para publicar la actividad.',
    );
    await expect(manager.getByRole('alert')).toBeFocused();

    await field(manager, 'Resumen').fill('Sembramos flores nativas para abejas y colibríes.');
    await manager.getByRole('textbox', { name: 'Descripción' }).fill('Trae gorra y agua.');
    await button(manager, 'Causa y etiquetas').click();
    await field(manager, 'Causa').selectOption({ index: 1 });
    await field(manager, 'Inicio').fill(`${dayFromToday(-1)}T09:00`);
    await field(manager, 'Fin').fill(`${dayFromToday(3)}T13:00`);
    await field(manager, 'Cierre de inscripción').fill(dayFromToday(2));
    await button(manager, 'Lugar y modalidad').click();
    await button(manager, 'Agregar un lugar').click();
    await field(manager, 'Dirección').fill('Parque de los Venados');
    await field(manager, 'Cupo').fill('5');
    await button(manager, 'Inscripción y términos').click();
    await button(manager, 'Agregar una pregunta').click();
    await field(manager, 'Texto de la pregunta').fill('Talla de playera');
    await field(manager, 'Tipo de respuesta').selectOption('Una opción');
    await field(manager, 'Opciones').fill('Chica\nMediana\nGrande');
    await field(manager, 'Es obligatoria').check();
    await field(manager, 'Términos y condiciones').fill('Seguiré las indicaciones del equipo.');
    // Or whatever happens to be half under the sticky bar counts as too small a target.
    await manager.evaluate(() => scrollTo(0, 0));
    await checkScreen(manager, 'admin-editor');

    await button(manager, 'Publicar').click();
    await expect(notice(manager, 'Actividad publicada')).toBeVisible();
    await expect(heading(manager, 'Nadie se ha postulado todavía')).toBeVisible();
    await checkScreen(manager, 'admin-activity-empty');
  });

  await test.step('a volunteer signs in and finds it', async () => {
    await expect(heading(volunteer, 'Te damos la bienvenida')).toBeVisible();
    await checkScreen(volunteer, 'sign-in');

    await signIn(volunteer, 'volunteer07');
    await expect(volunteer.getByRole('article').first()).toBeVisible();
    await checkScreen(volunteer, 'home');

    await volunteer.getByRole('searchbox').fill(title.replace('í', 'i').toUpperCase());
    await expect(volunteer.getByRole('article')).toHaveCount(1);
    await link(volunteer, title).click();
    await expect(volunteer.getByText('Trae gorra y agua.')).toBeVisible();
    await expect(volunteer).toHaveTitle(new RegExp(title));
    await checkScreen(volunteer, 'detail');
  });

  await test.step('the volunteer applies', async () => {
    await button(volunteer, 'Postularme').click();
    const form = dialog(volunteer, 'Postulación');
    await expect(button(form, 'Enviar postulación')).toBeDisabled();
    await checkScreen(volunteer, 'apply');

    await form.getByLabel('¿Por qué quieres participar?').fill('Tengo un huerto en casa.');
    await form.getByLabel('Talla de playera').selectOption('Mediana');
    await form.getByLabel('Acepto los términos').check();
    await button(form, 'Enviar postulación').click();
    await expect(form).toContainText('72 horas hábiles');
    await checkScreen(volunteer, 'apply-sent');

    await button(form, 'Entendido').click();
    await expect(volunteer.getByText('Pendiente', { exact: true })).toBeVisible();
    await expect(button(volunteer, 'Registrar horas')).toBeHidden();
  });

  await test.step('the manager reads the application and selects them', async () => {
    await manager.reload();
    await button(row(manager, name), 'Ver postulación').click();
    await expect(dialog(manager, name)).toContainText('Tengo un huerto en casa.');
    await expect(dialog(manager, name)).toContainText('Mediana');
    await checkScreen(manager, 'admin-application');
    await manager.keyboard.press('Escape');

    await button(row(manager, name), 'Seleccionar').click();
    await expect(row(manager, name)).toContainText('Seleccionado/a');
    await expect(manager.getByText('1 de 5')).toBeVisible();
    await checkScreen(manager, 'admin-activity');
  });

  await test.step('the volunteer logs hours, which do not count yet', async () => {
    await link(volunteer, 'Mis actividades').click();
    await button(row(volunteer, title), 'Registrar horas').click();

    const form = dialog(volunteer, 'Registrar horas');
    await button(form, 'Sumar uno').click();
    await field(form, 'Minutos').selectOption('45');
    await field(form, '¿Qué hiciste?').fill('Sembré lavanda y salvia.');
    await checkScreen(volunteer, 'log-hours');

    await button(form, 'Enviar horas').click();
    await expect(notice(volunteer, 'Enviado con éxito')).toBeVisible();
    await expect(row(volunteer, title)).toContainText('0 h2 h 45 min por validar');
    await checkScreen(volunteer, 'my-activities');
  });

  await test.step('the manager validates them', async () => {
    await manager.goto('/admin/hours');
    await expect(row(manager, title)).toContainText('Sembré lavanda y salvia.');
    await checkScreen(manager, 'admin-hours');

    await button(row(manager, title), 'Validar').click();
    await expect(notice(manager, '1 registro validado')).toBeVisible();
    await expect(row(manager, title)).toBeHidden();
  });

  await test.step('they appear in the total, and can no longer be edited', async () => {
    const total = before + 2.75;
    const minutes = (total % 1) * 60;

    await link(volunteer, 'Mis horas').click();
    await expect(row(volunteer, title)).toContainText('Validadas');
    await expect(
      volunteer.getByText(
        `${Math.floor(total)} h${minutes ? ` ${minutes} min` : ''} Total validado`,
        { exact: true },
      ),
    ).toBeVisible();
    await checkScreen(volunteer, 'my-hours');

    await button(row(volunteer, title), 'Ya no se pueden editar').click();
    await expect(volunteer.getByRole('dialog')).toContainText(
      'Habla con la persona responsable del voluntariado.',
    );
    await checkScreen(volunteer, 'hours-locked');
  });
});
