import { act, cleanup, screen, waitFor, within } from '@testing-library/react';

import { anActivity, pageOf } from '../../../support/client/records';
import { findButton, renderRoute } from '../../../support/client/render';
import { server } from '../../../support/client/server';
import { FakeSocket } from '../../../support/client/socket';

const MINE = 'GET user/7/activities';
const INBOX = 'GET notifications/entity/3612/user/7';

const aRow = (fields: object = {}) =>
  anActivity({
    activity_user_status: 2,
    status_postulation: 2,
    hoursTotal: 0,
    hoursPending: 0,
    next_step: null,
    archived: false,
    ...fields,
  });

test('the filters of my activities come from the address and go back to it', async () => {
  server.on(MINE, pageOf([aRow()]));
  const { user } = await renderRoute('/actividad?status=3&status_postulation=7');

  expect(await screen.findByLabelText('Estado')).toHaveDisplayValue('Terminada / Cerrada');
  await user.click(screen.getByLabelText('Con algo por hacer'));

  expect(location.search).toBe('?status=3&status_postulation=7&actions=2');
  await waitFor(() =>
    expect(server.received(MINE).at(-1).query).toMatchObject({
      'filter[status]': '3',
      'filter[status_postulation]': 7,
      'filter[actions]': 2,
    }),
  );
});

test.each([
  ['has_hours', 'Horas acumuladas'],
  ['certificate_column', 'Certificado'],
])('my activities has the column of %s only with that flag', async (flag, name) => {
  server.on(MINE, pageOf([aRow()]));

  for (const flags of [[flag], []]) {
    await renderRoute('/actividad', { flags });
    const table = within(await screen.findByRole('table'));

    expect(table.queryAllByRole('columnheader', { name })).toHaveLength(flags.length);
    cleanup();
  }
});

test('a postponed activity is confirmed in one tap', async () => {
  server.on(MINE, pageOf([aRow({ pending_confirmation: 'dates', next_step: 'confirm' })]));
  server.on('POST activity/confirm', { data: { activity: aRow() } });
  const { user } = await renderRoute('/actividad');

  await user.click(await findButton('Confirmar'));

  expect(await screen.findByText('Gracias por confirmar')).toBeVisible();
  expect(server.received('POST activity/confirm')).toMatchObject([
    { body: { user_id: 7, activity_id: 12 } },
  ]);
});

test('the bell follows the socket, and clicking a notification marks it read and goes there', async () => {
  const news = {
    id: 5,
    kind: 'selected',
    title: 'Tienes lugar',
    text: '',
    quote: null,
    url: '/actividad',
    created_at: new Date().toISOString(),
    read_at: null,
  };

  server.on(MINE, pageOf([]));
  server.on('GET notifications/markasread/5', { data: { changed: 1 } });
  const { user } = await renderRoute('/notifications');
  await screen.findByText('Aún no hay novedades');

  server.on(INBOX, { ...pageOf([news]), unread: 1 });
  act(() => FakeSocket.opened.at(-1).receive({ action: 'unread-notifications', count: 1 }));
  expect(screen.getByRole('link', { name: 'Notificaciones: 1 sin leer' })).toBeVisible();

  await user.click(await screen.findByRole('link', { name: /Tienes lugar/ }));

  await screen.findByText('Aún no te has sumado a ninguna actividad');
  expect(server.received('GET notifications/markasread/5')).toHaveLength(1);
});
