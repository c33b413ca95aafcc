import { act, screen } from '@testing-library/react';

import { unsentCounted } from '@/store/device';

import { pageOf } from '../../../support/client/records';
import { findButton, renderRoute } from '../../../support/client/render';
import { server } from '../../../support/client/server';

test('signing out with unsent marks asks first', async () => {
  server.on('GET activity/allwithuser', pageOf([]));
  server.on('POST logout', { data: { changed: 1 } });
  const { user, store } = await renderRoute('/');

  await user.click(await findButton('Mi cuenta'));
  act(() => void store.dispatch(unsentCounted(2)));
  await user.click(screen.getByText('Cerrar sesión'));
  await screen.findByRole('dialog', { name: 'Tienes 2 marcas sin enviar' });

  expect(server.received('POST logout')).toEqual([]);

  await user.click(await findButton('Cerrar sesión de todos modos'));
  await screen.findByRole('heading', { name: 'Te damos la bienvenida' });

  expect(server.received('POST logout')).toHaveLength(1);
});
