import { screen, waitFor, within } from '@testing-library/react';

import { anActivity, pageOf } from '../../support/client/records';
import { findButton, renderRoute } from '../../support/client/render';
import { NO_CONNECTION, server } from '../../support/client/server';

const LIST = 'GET activity/allwithuser';

async function renderHome(options?: object) {
  server.on(LIST, pageOf([anActivity()]));
  const rendered = await renderRoute('/', options);
  await screen.findByRole('article');

  return rendered;
}

const menuLink = (name: string) =>
  within(screen.getByRole('navigation', { name: 'Principal' })).queryByRole('link', { name });

describe('the menu', () => {
  test.each([
    ['user', false],
    ['user-read-only', false],
    ['user-articulator', false],
    ['captain', true],
    ['initiative-manager', true],
    ['admin', true],
  ])('of the role %s links to the back office: %s', async (role, isLinked) => {
    await renderHome({ role });

    expect(menuLink('Administración') !== null).toBe(isLinked);
  });

  test('has the hours where the tenant counts them', async () => {
    await renderHome({ flags: ['has_hours'] });

    expect(menuLink('Mis horas')).toHaveAttribute('href', '/horas');
  });

  test('lacks the hours elsewhere, as does the router', async () => {
    await renderRoute('/horas', { role: 'admin' });

    expect(await screen.findByText('No encontramos esta página')).toBeVisible();
    expect(menuLink('Mis horas')).toBeNull();
  });

  test.each([
    [[], []],
    [['translation'], ['es-MX', 'en']],
    [
      ['translation', 'all_languages'],
      ['es-MX', 'en', 'br', 'fr'],
    ],
  ])('under the flags %j offers the languages %j', async (flags, locales) => {
    await renderHome({ flags });

    expect(
      [...(screen.queryByLabelText('Idioma')?.options ?? [])].map(({ value }) => value),
    ).toEqual(locales);
  });
});

describe('a call', () => {
  test('carries the token, the tenant, the person, the page without its query, and the language', async () => {
    server.on(LIST, pageOf([anActivity()]));
    await renderRoute('/?withTitle=vivero');
    await screen.findByRole('article');
    const [{ headers, query }] = server.received(LIST);

    expect(headers).toMatchObject({
      authorization: 'Bearer fresh',
      'entity-id': '3612',
      'user-id': '7',
      'page-url': 'http://localhost/',
      lang: 'es',
    });
    expect(query).toMatchObject({
      'filter[entity_origin_id]': 3612,
      'filter[view_activities.status]': '1,2',
      'filter[withTitle]': 'vivero',
    });
    expect(server.received('POST oauth/token').map(({ body }) => body)).toEqual([
      { grant_type: 'client_credentials', client_id: 'web', scope: '*' },
    ]);
  });

  test('of a visitor names no person', async () => {
    await renderHome({ role: null, flags: ['without_login'] });

    expect(server.received(LIST)[0].headers).not.toHaveProperty('user-id');
  });

  test('that fails to load a list offers a retry', async () => {
    server.on(LIST, NO_CONNECTION);
    const { user } = await renderRoute('/');
    expect(await screen.findByRole('alert')).toHaveTextContent('Error de conexión.');

    server.on(LIST, pageOf([anActivity()]));
    await user.click(await findButton('Reintentar'));

    expect(await screen.findByRole('article')).toHaveTextContent('Vivero escolar');
  });
});

test('a page that crashes is explained and reported, and the rest keeps working', async () => {
  jest.spyOn(console, 'error').mockImplementation();
  server.on('POST errors', { data: { changed: 1 } });
  server.on('GET user/7/activities', pageOf([]));
  server.on(LIST, pageOf([anActivity({ activity_from: 'not a date' })]));

  const { user } = await renderRoute('/');

  expect(await screen.findByRole('alert')).toHaveTextContent('Algo salió mal, intentalo de nuevo.');
  await waitFor(() =>
    expect(server.received('POST errors')).toMatchObject([{ body: { page: '/' } }]),
  );

  await user.click(menuLink('Mis actividades'));
  expect(await screen.findByText('Aún no te has sumado a ninguna actividad')).toBeVisible();
});
