import { fireEvent, screen } from '@testing-library/react';

import { anActivity, dayFromToday, pageOf } from '../../../support/client/records';
import { findButton, renderRoute } from '../../../support/client/render';
import { NO_CONNECTION, server } from '../../../support/client/server';

const COMMENT = '¿Qué hiciste?';

function renderDetail(fields: object, flags = ['has_hours']) {
  const activity = anActivity({ activity_user_status: 2, ...fields });

  server.on('GET activity/showwithuser/12', { data: [activity] });
  server.on('GET user/7/loggableActivities', pageOf([activity]));
  server.on('POST activityHours', { data: { id: 40 } });

  return renderRoute('/detail/12', { flags });
}

async function openForm(fields: object = {}) {
  const { user } = await renderDetail(fields);
  await user.click(await findButton('Registrar horas'));
  await user.type(await screen.findByLabelText(COMMENT), 'Riego');

  return user;
}

async function send(user) {
  await user.click(await findButton('Enviar horas'));
  expect(await findButton('Enviando…')).toBeVisible();
  await screen.findByText('Enviado con éxito');

  return server.received('POST activityHours').at(-1).body;
}

test.each([
  ['someone who is not selected yet', { activity_user_status: 0 }, ['has_hours']],
  [
    'an activity that has not begun',
    { activity_from: `${dayFromToday(2)}T09:00:00-06:00` },
    ['has_hours'],
  ],
  ['a tenant without hours', {}, []],
])('hours are not offered for %s', async (_, fields, flags) => {
  await renderDetail(fields, flags);
  await findButton('Darme de baja');

  expect(screen.queryByText('Registrar horas')).toBeNull();
});

test('the stepper stops at zero, and the time sent is hours plus quarters', async () => {
  const user = await openForm();

  await user.tripleClick(await findButton('Restar uno'));
  expect(screen.getByLabelText('Horas')).toHaveValue('0');

  await user.click(await findButton('Sumar uno'));
  expect([...screen.getByLabelText('Minutos').options].map(({ value }) => value)).toEqual([
    '0',
    '15',
    '30',
    '45',
  ]);
  await user.selectOptions(screen.getByLabelText('Minutos'), '45');

  expect(await send(user)).toEqual({
    user_id: 7,
    activity_id: 12,
    hours: 1.75,
    activity_day: dayFromToday(0),
    commentary: 'Riego',
    paid_time: false,
    upload_type: 3612,
    formsSend: [],
  });
});

test('an activity with fixed hours has no stepper, and sends its own', async () => {
  const user = await openForm({ estimated_hours: 3.5 });

  expect(screen.getByText('Esta actividad acredita 3 h 30 min por jornada.')).toBeVisible();
  expect(screen.queryByLabelText('Horas')).toBeNull();
  expect(await send(user)).toMatchObject({ hours: 3.5 });
});

test.each(
  [
    ['Fecha', dayFromToday(1), 'La fecha no puede ser posterior a hoy.'],
    ['Fecha', dayFromToday(-3), 'La fecha no puede ser anterior al inicio de la actividad.'],
    ['Fecha', '', 'Este campo es obligatorio.'],
    ['Horas', '0', 'El tiempo debe ser de 15 minutos o más.'],
    [COMMENT, 'Ok', 'Debe tener al menos 3 caracteres.'],
    [COMMENT, 'a'.repeat(301), 'Debe tener 300 caracteres como máximo.'],
  ].map(([label, value, message]) => ({ label, value, message })),
)('$label is refused with $message', async ({ label, value, message }) => {
  const user = await openForm();

  fireEvent.change(screen.getByLabelText(label), { target: { value } });
  await user.click(await findButton('Enviar horas'));
  await screen.findByRole('alert');

  expect(screen.getByLabelText(label)).toHaveAccessibleDescription(message);
});

test('hours that failed after the form was closed wait in it, and go again under the same key', async () => {
  const user = await openForm();
  server.on('POST activityHours', NO_CONNECTION);

  await user.click(await findButton('Enviar horas'));
  await user.click(await screen.findByText('Cerrar'));
  await user.click(await findButton('Entendido'));

  server.on('POST activityHours', { data: { id: 40 } });
  await user.click(await findButton('Registrar horas'));
  expect(await screen.findByLabelText(COMMENT)).toHaveValue('Riego');
  await send(user);

  const keys = server
    .received('POST activityHours')
    .map(({ headers }) => headers['idempotency-key']);
  expect(keys).toEqual([expect.any(String), keys[0]]);
});
