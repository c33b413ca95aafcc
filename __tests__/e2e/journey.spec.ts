import { apiAs, dayFromToday, uniqueTitle } from '../support/e2e/api';
import { emailOf, PASSWORD } from '../support/e2e/demo';
import { expect, test } from '../support/e2e/fixtures';
import { keyboard, pointer } from '../support/e2e/hands';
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

test('an activity goes from being published to validated hours, by keyboard alone or by touch @both', async ({
  open,
  hasTouch,
}) => {
  test.slow();

  const { press, tick, type, choose } = hasTouch ? pointer : keyboard;
  const title = uniqueTitle('Jardín de polinizadores');
  const { user, get } = await apiAs('volunteer07');
  const name = `${user.name} ${user.surname}`;
  const before = (await get(`user/${user.id}/activityHours`)).totals.validated;

  const manager = await open('/admin', { as: 'captain' });
  const volunteer = await open('/');

  await test.step('a manager publishes it', async () => {
    await expect(heading(manager, 'En curso y próximas')).toBeVisible();
    await checkScreen(manager, 'admin-overview');

    await press(link(manager, 'Nueva actividad'));
    await type(field(manager, 'Título'), title);
    await press(button(manager, 'Publicar'));
    await expect(manager.getByRole('alert')).toContainText(
      'Resumen: Hace falta para publicar la actividad.',
    );
    await expect(manager.getByRole('alert')).toBeFocused();

    await type(field(manager, 'Resumen'), 'Sembramos flores nativas para abejas y colibríes.');
    await type(manager.getByRole('textbox', { name: 'Descripción' }), 'Trae gorra y agua.');
    await press(button(manager, 'Causa y etiquetas'));
    await choose(
      field(manager, 'Causa'),
      await field(manager, 'Causa').getByRole('option').nth(1).textContent(),
    );
    await type(field(manager, 'Inicio'), `${dayFromToday(-1)}T09:00`);
    await type(field(manager, 'Fin'), `${dayFromToday(3)}T13:00`);
    await type(field(manager, 'Cierre de inscripción'), dayFromToday(2));
    await press(button(manager, 'Lugar y modalidad'));
    await press(button(manager, 'Agregar un lugar'));
    await type(field(manager, 'Dirección'), 'Parque de los Venados');
    await type(field(manager, 'Cupo'), '5');
    await press(button(manager, 'Inscripción y términos'));
    await press(button(manager, 'Agregar una pregunta'));
    await type(field(manager, 'Texto de la pregunta'), 'Talla de playera');
    await choose(field(manager, 'Tipo de respuesta'), 'Una opción');
    await type(field(manager, 'Opciones'), 'Chica\nMediana\nGrande');
    await tick(field(manager, 'Es obligatoria'));
    await type(field(manager, 'Términos y condiciones'), 'Seguiré las indicaciones del equipo.');
    // Or whatever happens to be half under the sticky bar counts as too small a target.
    await manager.evaluate(() => scrollTo(0, 0));
    await checkScreen(manager, 'admin-editor');

    await press(button(manager, 'Publicar'));
    await expect(notice(manager, 'Actividad publicada')).toBeVisible();
    await expect(heading(manager, 'Nadie se ha postulado todavía')).toBeVisible();
    await checkScreen(manager, 'admin-activity-empty');
  });

  await test.step('a volunteer signs in and finds it', async () => {
    await expect(heading(volunteer, 'Te damos la bienvenida')).toBeVisible();
    await checkScreen(volunteer, 'sign-in');

    await type(field(volunteer, 'Correo electrónico'), emailOf('volunteer07'));
    await press(button(volunteer, 'Continuar'));
    await type(field(volunteer, 'Contraseña'), PASSWORD);
    await press(button(volunteer, 'Iniciar sesión'));
    await expect(volunteer.getByRole('article').first()).toBeVisible();
    await checkScreen(volunteer, 'home');

    await type(volunteer.getByRole('searchbox'), title.replace('í', 'i').toUpperCase());
    await expect(volunteer.getByRole('article')).toHaveCount(1);
    await press(link(volunteer, title));
    await expect(volunteer.getByText('Trae gorra y agua.')).toBeVisible();
    await expect(volunteer).toHaveTitle(new RegExp(title));
    await checkScreen(volunteer, 'detail');
  });

  await test.step('the volunteer applies', async () => {
    await press(button(volunteer, 'Postularme'));
    const form = dialog(volunteer, 'Postulación');
    await expect(button(form, 'Enviar postulación')).toBeDisabled();
    await checkScreen(volunteer, 'apply');

    await type(form.getByLabel('¿Por qué quieres participar?'), 'Tengo un huerto en casa.');
    await choose(form.getByLabel('Talla de playera'), 'Mediana');
    await tick(form.getByLabel('Acepto los términos'));
    await press(button(form, 'Enviar postulación'));
    await expect(form).toContainText('72 horas hábiles');
    await checkScreen(volunteer, 'apply-sent');

    await press(button(form, 'Entendido'));
    await expect(volunteer.getByText('Pendiente', { exact: true })).toBeVisible();
    await expect(button(volunteer, 'Registrar horas')).toBeHidden();
  });

  await test.step('the manager reads the application and selects them', async () => {
    await manager.reload();
    await press(button(row(manager, name), 'Ver postulación'));
    await expect(dialog(manager, name)).toContainText('Tengo un huerto en casa.');
    await expect(dialog(manager, name)).toContainText('Mediana');
    await checkScreen(manager, 'admin-application');
    await manager.keyboard.press('Escape');

    await press(button(row(manager, name), 'Seleccionar'));
    await expect(row(manager, name)).toContainText('Seleccionado/a');
    await expect(manager.getByText('1 de 5')).toBeVisible();
    await checkScreen(manager, 'admin-activity');
  });

  await test.step('the volunteer logs hours, which do not count yet', async () => {
    await press(link(volunteer, 'Mis actividades'));
    await press(button(row(volunteer, title), 'Registrar horas'));

    const form = dialog(volunteer, 'Registrar horas');
    await press(button(form, 'Sumar uno'));
    await choose(field(form, 'Minutos'), '45');
    await type(field(form, '¿Qué hiciste?'), 'Sembré lavanda y salvia.');
    await checkScreen(volunteer, 'log-hours');

    await press(button(form, 'Enviar horas'));
    await expect(notice(volunteer, 'Enviado con éxito')).toBeVisible();
    await expect(row(volunteer, title)).toContainText('0 h2 h 45 min por validar');
    await checkScreen(volunteer, 'my-activities');
  });

  await test.step('the manager validates them', async () => {
    await manager.goto('/admin/hours');
    await expect(row(manager, title)).toContainText('Sembré lavanda y salvia.');
    await checkScreen(manager, 'admin-hours');

    await press(button(row(manager, title), 'Validar'));
    await expect(notice(manager, '1 registro validado')).toBeVisible();
    await expect(row(manager, title)).toBeHidden();
  });

  await test.step('they appear in the total, and can no longer be edited', async () => {
    const total = before + 2.75;
    const minutes = (total % 1) * 60;

    await press(link(volunteer, 'Mis horas'));
    await expect(row(volunteer, title)).toContainText('Validadas');
    await expect(
      volunteer.getByText(
        `${Math.floor(total)} h${minutes ? ` ${minutes} min` : ''} Total validado`,
        { exact: true },
      ),
    ).toBeVisible();
    await checkScreen(volunteer, 'my-hours');

    await press(button(row(volunteer, title), 'Ya no se pueden editar'));
    await expect(volunteer.getByRole('dialog')).toContainText(
      'Habla con la persona responsable del voluntariado.',
    );
    await checkScreen(volunteer, 'hours-locked');
  });
});
