import { screen, waitFor } from '@testing-library/react';

import { anActivity, dayFromToday, pageOf } from '../../support/client/records';
import { findButton } from '../../support/client/render';
import { server } from '../../support/client/server';
import { renderAsAdmin } from './render';

function renderActivity(fields: object, tab = 'applications') {
  server.on('GET admin/activities/12', { data: anActivity(fields) });
  server.on('GET admin/applications', pageOf([]));

  return renderAsAdmin(`/admin/activities/12?tab=${tab}`, { flags: ['has_hours'] });
}

describe('a draft', () => {
  test('names what it lacks, instead of offering a publication that would be refused', async () => {
    await renderActivity({ status: 0, short_description: '', deadline: null });

    expect(await screen.findByText(/falta indicar/)).toHaveTextContent(
      'el resumen y el cierre de inscripción.',
    );
    expect(screen.getByRole('link', { name: 'Completar el borrador' })).toHaveAttribute(
      'href',
      '/admin/activities/12/edit',
    );
  });

  test('is published by one button of its page, once it is complete', async () => {
    server.on('POST admin/activities/status', { data: { changed: 1 } });
    const { user } = await renderActivity({ status: 0 });

    await user.click(await screen.findByText('Publicar'));

    expect(await screen.findByText('Actividad publicada')).toBeVisible();
    expect(server.received('POST admin/activities/status')[0].body).toEqual({
      ids: [12],
      status: 1,
    });
  });

  test('goes from the editor to the form of its shifts with no dates of its own', async () => {
    const draft = { data: anActivity({ status: 0 }) };
    server.on('POST admin/activities', draft);
    server.on('GET admin/activities/12', draft);
    server.on('GET activity/12/slots', { data: [] });
    server.on('GET admin/activities/12/candidates', pageOf([]));
    const { user } = await renderAsAdmin('/admin/activities/new');

    await user.type(await screen.findByLabelText('Título'), 'Río');
    await user.click(screen.getByText('Guardar y agregar turnos'));

    expect(await screen.findByRole('dialog', { name: 'Agregar turnos' })).toBeVisible();
    expect(server.received('POST admin/activities')[0].body).toEqual({ title: 'Río' });
  });
});

test('a close-out refuses an amount that could be one or a thousand', async () => {
  server.on('POST admin/activities/12/results', { data: null });
  const { user } = await renderActivity({}, 'results');

  await user.click(await findButton('Cerrar con resultados'));
  await user.click(screen.getByText('Agregar un resultado'));
  await user.type(screen.getByLabelText('Unidad'), 'kg');
  await user.type(screen.getByLabelText('Cantidad'), '1.000{Enter}');
  await waitFor(() => expect(screen.getByLabelText('Cantidad')).toBeInvalid());

  await user.clear(screen.getByLabelText('Cantidad'));
  await user.type(screen.getByLabelText('Cantidad'), '7,5{Enter}');
  await screen.findByText('Cambios guardados');

  expect(server.received('POST admin/activities/12/results')).toMatchObject([
    { body: { outputs: [{ amount: 7.5, unit: 'kg' }] } },
  ]);
});

test('the hours of a group start as the day, the length and the name of its shift', async () => {
  const day = dayFromToday(-1);
  const shift = { starts_at: `${day}T09:00:00-06:00`, ends_at: `${day}T12:30:00-06:00` };
  const person = { id: 1, user_id: 8, name: 'Leo', surname: 'Paz', attendance: null };

  server.on('GET admin/activities/12/attendance/slots', {
    data: [{ ...shift, id: 3, title: '', cancelled_at: null, is_current: true }],
  });
  server.on(
    'GET admin/activities/12/attendance',
    pageOf([{ ...person, validated_hours: 0, pending_hours: 0 }]),
  );
  const { user } = await renderActivity({}, 'attendance');

  await user.click(await screen.findByLabelText('Marcar: Leo Paz'));
  await user.click(screen.getByText('Registrar horas'));

  expect(screen.getByLabelText('Fecha')).toHaveValue(day);
  expect(screen.getByRole('textbox', { name: 'Horas' })).toHaveValue('3');
  expect(screen.getByLabelText('Minutos')).toHaveValue('30');
  expect(screen.getByLabelText('¿Qué hizo el grupo?')).toHaveValue(anActivity().title);
});
