import { fireEvent, screen, within } from '@testing-library/react';

import { aUser, dayFromToday, pageOf } from '../../../support/client/records';
import { findButton, renderRoute } from '../../../support/client/render';
import { NO_CONNECTION, server } from '../../../support/client/server';

const SKILLS = [
  { id: 1, title: 'Docencia', url: 'https://example.test/1', evaluation: null },
  { id: 2, title: 'Inglés', url: 'https://example.test/2', evaluation: 7 },
  { id: 3, title: 'Cocina', url: 'https://example.test/3', evaluation: 6 },
];

const PROFILE = {
  ...aUser(),
  age: 35,
  pending_email: null,
  volunteeringFields: {
    birthday: '1990-03-19',
    gender: 'Otro',
    marital_status: 'Casado',
    id_type: 'DNI',
    id_number: '123',
    phone_number: '',
    mobile_number: '',
    country_id: 484,
    state_id: 9,
  },
  volunteeringOptionalFields: { optional_field_one: 'CC-410', optional_field_three: 'Luis' },
  skills: SKILLS,
  interests: [],
  sdgs: [],
};

function renderProfile({
  skills = SKILLS,
  customFields = [],
  states = { data: [{ id: 9, label: 'Jalisco' }] },
} = {}) {
  server.on('GET user/7/profile', { data: PROFILE });
  server.on('GET entity/3612/companies', pageOf([]));
  server.on('GET entity/3612/skills', pageOf(skills));
  server.on('GET places/countries', { data: [{ id: 484, label: 'México' }] });
  server.on('GET entity/states/484', states);
  server.on('GET customField/3612/7', { data: customFields });
  server.on('POST profile', { data: [aUser()] });

  return renderRoute('/profile', { flags: ['state_select', 'catalogTalents'] });
}

test('the personal form sends neither the talent nor what is read-only', async () => {
  const { user } = await renderProfile();

  await user.click(await findButton('Guardar mis datos'));
  await screen.findByText('Tu perfil se actualizó.');

  const [{ body }] = server.received('POST profile');

  expect(screen.getByLabelText('Centro de costos')).toHaveValue('CC-410');
  expect(body).toMatchObject({ name: 'Valeria', state_id: 9 });
  expect(body.volunteering_optional_fields).toEqual({ optional_field_three: 'Luis' });
  expect(Object.keys(body).filter((field) => /image|title|description|age/.test(field))).toEqual(
    [],
  );
});

test('a future birthday is refused, and nothing is sent', async () => {
  const { user } = await renderProfile();

  fireEvent.change(await screen.findByLabelText('Fecha de nacimiento'), {
    target: { value: dayFromToday(1) },
  });
  await user.click(await findButton('Guardar mis datos'));

  expect(await screen.findByText('La fecha de nacimiento no puede ser futura.')).toBeVisible();
  expect(server.received('POST profile')).toEqual([]);
});

test('states that fail to load are logged, and leave an empty list with a retry', async () => {
  const warn = jest.spyOn(console, 'warn').mockImplementation();
  await renderProfile({ states: NO_CONNECTION });

  await findButton('Reintentar');

  expect(within(screen.getByLabelText(/^Estado \*/)).getAllByRole('option')).toHaveLength(1);
  expect(warn).toHaveBeenCalledWith('Could not load the states.', expect.anything());
  warn.mockRestore();
});

test('the talent form can be sent only once it has changed, and again after a failure', async () => {
  server.on('POST profile/talents', NO_CONNECTION);
  const { user } = await renderProfile();
  const save = await findButton('Guardar presentación');
  expect(save).toBeDisabled();

  fireEvent.change(screen.getByLabelText(/^Título/), { target: { value: 'Analista' } });
  fireEvent.change(screen.getByLabelText(/^Descripción breve/), {
    target: { value: 'Hago tableros.' },
  });
  await user.click(save);

  expect(await screen.findByText(/No pudimos guardar los cambios/)).toBeVisible();
  expect(screen.queryByText('Tu perfil se actualizó.')).toBeNull();
  expect(save).toBeEnabled();
});

test('each skill shows its standing, and a link unless it is validated', async () => {
  await renderProfile();
  const rows = within(
    await screen.findByRole('list', { name: 'Validación de tus habilidades' }),
  ).getAllByRole('listitem');

  expect(rows.map((row) => row.textContent)).toEqual([
    'DocenciaValidarPendiente de validación',
    'InglésValidada',
    'CocinaValidarRechazada',
  ]);
});

test('skills that fail to save say so, and stay as they were ticked', async () => {
  server.on('POST profile/skills', NO_CONNECTION);
  const { user } = await renderProfile();

  await user.click(await screen.findByLabelText('Cocina'));
  await user.click(await findButton('Guardar habilidades'));

  expect(await screen.findByText('No pudimos guardar los cambios.')).toBeVisible();
  expect(server.received('POST profile/skills')[0].body).toEqual({ id: 7, skills: [1, 2] });
  expect(screen.getByLabelText('Cocina')).not.toBeChecked();
});

test('an empty catalogue of skills says so', async () => {
  await renderProfile({ skills: [] });

  expect(await screen.findByText('No hay Habilidades disponibles...')).toBeVisible();
});

test('custom fields open with their answers, and send a cleared one as empty', async () => {
  const customFields = [
    {
      id: 4,
      name: 'Dieta',
      type: 'select',
      options: [{ value: 'Otra', is_other_option: true }],
      values: ['Otra: sin nueces'],
    },
    { id: 5, name: 'Notas', type: 'text', options: [], values: ['Hola'] },
  ];
  server.on('POST customField', { data: customFields });
  const { user } = await renderProfile({ customFields });

  expect(await screen.findByLabelText('¿Cuál?')).toHaveValue('sin nueces');
  await user.clear(screen.getByLabelText('Notas'));
  await user.click(await findButton('Guardar otros datos'));
  await screen.findByText('Tu perfil se actualizó.');

  expect(server.received('POST customField')[0].body).toEqual({
    userId: 7,
    answers: [
      { id: 4, value: 'Otra: sin nueces' },
      { id: 5, value: '' },
    ],
  });
});

test('the profile says who can correct it, and how to write to them', async () => {
  server.on('GET admins', pageOf([{ id: 1, name: 'Ada', surname: 'Mora', email: 'a@demo.test' }]));
  const { user } = await renderProfile();

  await user.click(await findButton('Contactar al programa'));

  const contact = await screen.findByRole('link', { name: 'Ada Mora' });

  expect(contact).toHaveAttribute('href', 'mailto:a@demo.test');
  expect(screen.getByRole('dialog')).toHaveTextContent('Elige un nombre para escribirle.');
});
