import { screen, waitFor } from '@testing-library/react';

import { pageData, pageOf } from '../../support/client/records';
import { findButton } from '../../support/client/render';
import { server } from '../../support/client/server';
import { renderAsAdmin } from './render';

describe('the checklist', () => {
  async function renderWith(done: object) {
    server.on('GET admin/setup', { data: done });
    server.on('GET admin/activities', pageOf([]));

    await renderAsAdmin('/admin');
    await screen.findByText('No hay actividades por aquí');
  }

  test('outlasts the first activity, and asks for a name where nothing else is required', async () => {
    await renderWith({ activity: true });

    expect(await screen.findByRole('link', { name: /Envía las invitaciones/ })).toBeVisible();
    expect(screen.getByRole('link', { name: /Pon tu nombre/ })).toHaveAttribute(
      'href',
      '/admin/people/7',
    );
  });

  test('goes away with a notice, an activity and people invited', async () => {
    await renderWith({ privacy: true, activity: true, invitations: true });

    expect(server.received('GET admin/setup')).toHaveLength(1);
    expect(screen.queryByText('Pon en marcha tu programa')).not.toBeInTheDocument();
  });
});

describe('the settings', () => {
  const saved = () => server.received('PATCH admin/tenant').map(({ body }) => body);

  beforeEach(() => {
    server.on('PATCH admin/tenant', { data: pageData().tenant });
  });

  test('one button saves the logo and the name', async () => {
    Object.assign(URL, { createObjectURL: () => 'blob:logo', revokeObjectURL() {} });
    server.on('POST admin/tenant/logo', { data: pageData().tenant });
    const { user } = await renderAsAdmin('/admin/settings');

    await user.type(await screen.findByLabelText('Nombre'), ' Sur');
    await user.upload(
      screen.getByLabelText('Logotipo'),
      new File(['logo'], 'logo.png', { type: 'image/png' }),
    );
    await user.click(await findButton('Guardar'));

    await waitFor(() => expect(saved()).toEqual([{ name: `${pageData().tenant.name} Sur` }]));
    expect(server.received('POST admin/tenant/logo')).toHaveLength(1);
  });

  test('the sites of Markdown lessons are typed one on each line', async () => {
    const { user } = await renderAsAdmin('/admin/settings?tab=rules');

    await user.type(await screen.findByLabelText(/Sitios permitidos/), '{Enter}https://b.test');
    await user.click(screen.getByText('Guardar'));

    await waitFor(() =>
      expect(saved()).toEqual([
        { markdown_origins: ['https://raw.githubusercontent.com', 'https://b.test'] },
      ]),
    );
  });
});
