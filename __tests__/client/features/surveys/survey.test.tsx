import { act, fireEvent, render, screen } from '@testing-library/react';
import { Provider } from 'react-redux';
import { MemoryRouter } from 'react-router-dom';

import { Experiences, SurveyButton } from '@/features/surveys/ui';
import { modalOpened } from '@/store/modals';

import { anActivity, dayFromToday, pageOf } from '../../../support/client/records';
import { findButton, renderRoute } from '../../../support/client/render';
import { NO_CONNECTION, refusal, server } from '../../../support/client/server';

const SEND = 'POST activity/addCommentary';
const QUESTION = { id: 3, name: '¿Qué mejorarías?', type: 'text', isRequired: false, options: [] };

async function openSurvey(fields = {}) {
  const activity = anActivity({
    activity_user_status: 2,
    attendance: 'attended',
    survey: { fields: [QUESTION] },
    ...fields,
  });

  server.on('GET user/7/activities', pageOf([]));
  server.on('GET activity/showwithuser/12', { data: [activity] });
  server.on(SEND, { data: { id: 1, pending_hours: null } });

  const { store, user } = await renderRoute('/actividad');
  await act(async () =>
    store.dispatch(modalOpened({ name: 'commentary', props: { activityId: 12 } })),
  );

  return { user, store };
}

const commentBox = () => screen.findByLabelText(/Cuéntanos cómo te fue/);
const write = async (value: string) => fireEvent.change(await commentBox(), { target: { value } });

async function reachConfirmation() {
  const { user } = await openSurvey();

  await write('Gran noche');
  await user.click(screen.getByRole('radio', { name: '4' }));
  await user.type(screen.getByLabelText(QUESTION.name), 'Luz');
  await user.click(await findButton('Siguiente'));
  await screen.findByText('Revisa tus respuestas');

  return user;
}

test('going on needs a comment of up to 180 characters, and a score', async () => {
  const { user } = await openSurvey();
  expect(await findButton('Siguiente')).toBeDisabled();

  await write('a'.repeat(181));
  expect(screen.getByText('181/180')).toBeVisible();
  await user.click(await findButton('Siguiente'));

  expect(await screen.findByRole('alert')).toHaveTextContent(
    /calificas.*obligatorio.*Cuéntanos.*180/,
  );
  expect(screen.queryByText('Revisa tus respuestas')).toBeNull();
});

test('nothing is sent until it is confirmed, and then the list reloads and the modal closes', async () => {
  const user = await reachConfirmation();
  const reads = server.received('GET user/7/activities').length;
  expect(server.received(SEND)).toEqual([]);

  await user.click(await findButton('Enviar'));
  await screen.findByText('Enviado con éxito');

  expect(server.received(SEND).map(({ body }) => body)).toEqual([
    {
      activity_id: 12,
      user_id: 7,
      commentary: 'Gran noche',
      participated: true,
      formsSend: [{ id: 3, value: 'Luz' }],
      estimated_hours: null,
      satisfaction: 4,
      share_comment: false,
    },
  ]);
  expect(screen.queryByRole('dialog')).toBeNull();
  expect(server.received('GET user/7/activities').length).toBeGreaterThan(reads);
});

test('a failure keeps the answers, and a faulty one brings its step back', async () => {
  const user = await reachConfirmation();

  server.on(SEND, NO_CONNECTION);
  await user.click(await findButton('Enviar'));
  await screen.findByRole('alert');

  server.on(
    SEND,
    refusal(422, {
      code: 'invalid_input',
      message: 'Revisa',
      errors: { 'formsSend.q3': ['Ya no vale.'] },
    }),
  );
  await user.click(await findButton('Enviar'));

  expect(await commentBox()).toHaveValue('Gran noche');
  expect(await screen.findByRole('alert')).toHaveTextContent('¿Qué mejorarías? Ya no vale.');
});

test('someone who has answered finds their comment, and can withdraw their consent', async () => {
  const mine = { data: { commentary: 'Gran noche', share_comment: true, state: 'approved' } };
  server.on('GET activity/12/commentary', mine);
  server.on('PATCH activity/12/commentary', mine);

  const { user } = await openSurvey({ survey_answered: true });
  await user.click(
    await screen.findByRole('checkbox', { name: /mostrar mi comentario/, checked: true }),
  );
  await user.click(await findButton('Guardar'));
  await screen.findByText('Cambios guardados');

  expect(server.received('PATCH activity/12/commentary')[0].body).toEqual({ share_comment: false });
});

/** Draws a part on the application's store, once the modal has installed the feature. */
async function renderPart(part) {
  const { store } = await openSurvey();
  await commentBox();

  return act(
    async () =>
      render(
        <Provider store={store}>
          <MemoryRouter>{part}</MemoryRouter>
        </Provider>,
      ).container,
  );
}

test('the survey is offered only while it is due', async () => {
  const due = { activity_user_status: 2, attendance: 'attended' };
  const activities = [due, { ...due, survey_answered: true }, { ...due, attendance: 'no-show' }];

  const part = await renderPart(
    activities.map((fields, key) => (
      <p key={key}>
        <SurveyButton activity={anActivity(fields)} />
      </p>
    )),
  );

  expect(Array.from(part.children, ({ textContent }) => textContent)).toEqual([
    'Responder encuesta',
    '',
    '',
  ]);
});

test('an experience is dated relatively for 7 days, and in full after that', async () => {
  const experiences = [1, 7, 8].map((age) => ({
    id: age,
    commentary: 'Gran noche',
    name: 'Inés',
    title: 'Cenas',
    activity_id: 12,
    created_at: `${dayFromToday(-age)}T12:00:00-06:00`,
  }));
  server.on('GET activity/getCommentary', pageOf(experiences));

  await renderPart(<Experiences />);

  expect((await screen.findAllByRole('time')).map(({ textContent }) => textContent)).toEqual([
    'ayer',
    'hace 7 días',
    expect.stringMatching(/^\d+ \S+ 20\d\d$/),
  ]);
});
