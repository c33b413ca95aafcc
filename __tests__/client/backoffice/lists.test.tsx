import { screen } from '@testing-library/react';

import { pageOf } from '../../support/client/records';
import { server } from '../../support/client/server';
import { renderAsAdmin } from './render';

test('the bar of ticked rows says so when no action suits them all', async () => {
  const letter = { surname: 'Paz', kind: 'invitation', created_at: '2026-03-02T15:00:00Z' };
  server.on(
    'GET admin/mail',
    pageOf([
      { ...letter, id: 1, name: 'Leo', state: 'failed' },
      { ...letter, id: 2, name: 'Eva', state: 'sent' },
    ]),
  );
  const { user } = await renderAsAdmin('/admin/mail');

  await user.click(await screen.findByLabelText('Marcar: Leo Paz'));
  const bar = screen.getByRole('group', { name: 'Acciones sobre las filas marcadas' });
  expect(bar).toHaveTextContent('Reenviar');

  await user.click(screen.getByLabelText('Marcar: Eva Paz'));
  expect(bar).toHaveTextContent('Ninguna acción sirve para esta selección.');
});
