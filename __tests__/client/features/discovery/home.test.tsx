import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';

import { anActivity, aUser, pageOf } from '../../../support/client/records';
import { findButton, renderRoute } from '../../../support/client/render';
import { server } from '../../../support/client/server';

const LIST = 'GET activity/allwithuser';

const findHeading = (name) => screen.findByRole('heading', { name });

beforeEach(() => server.on(LIST, pageOf([anActivity()])));

test.each([
  ['map-top', ['map', 'list']],
  ['map-bottom', ['list', 'map']],
  ['banner-top', ['banner', 'list']],
  ['banner-bottom', ['list', 'banner']],
  ['none', ['list']],
])('home_hero %s lays the page out as %j', async (home_hero, order) => {
  await renderRoute('/', { settings: { home_hero } });

  const parts = Object.entries({
    list: await screen.findByRole('article'),
    map: screen.queryByRole('region', { name: 'Mapa de actividades' }),
    banner: screen.queryByRole('region', { name: 'Novedades' }),
  })
    .filter(([, element]) => element)
    .sort(([, one], [, other]) =>
      one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1,
    );

  expect(parts.map(([name]) => name)).toEqual(order);
});

test.each([
  [['closed_link'], 1],
  [[], 0],
])(
  'with the flags %j, past activities have %i link to the rest, and none is a cancelled one',
  async (flags, links) => {
    server.on(
      'GET activity',
      pageOf([
        anActivity({ id: 1, title: 'Hecha', status: 3 }),
        anActivity({ id: 2, title: 'Suspendida', status: 3, cancelled_at: '2026-01-01T00:00:00Z' }),
      ]),
    );
    await renderRoute('/', { flags });
    await screen.findByRole('link', { name: 'Hecha' });

    expect(screen.queryByText('Suspendida')).toBeNull();
    expect(screen.queryAllByRole('link', { name: 'Ver actividades finalizadas' })).toHaveLength(
      links,
    );
  },
);

test('past activities have no section when all of them were cancelled', async () => {
  const cancelled = anActivity({ id: 2, status: 3, cancelled_at: '2026-01-01T00:00:00Z' });

  server.on('GET activity', pageOf([cancelled]));
  await renderRoute('/');
  await screen.findByRole('article');

  expect(server.received('GET activity')).toHaveLength(1);
  await waitFor(() => expect(screen.queryByText('Lo que ya hicimos')).toBeNull());
});

test('a search whose pause ends while the next page is loading leaves the address alone', async () => {
  await renderRoute('/');
  await screen.findByRole('article');

  jest.useFakeTimers();
  fireEvent.change(screen.getByRole('searchbox'), { target: { value: 'huerto' } });
  // The address moves at once, while the old page stays until the next one's code is here.
  history.pushState(null, '', '/discover');
  await act(() => jest.advanceTimersByTimeAsync(1000));

  expect(location.pathname + location.search).toBe('/discover');
});

test('a filter goes to the address, the list and the map, and can be removed even when it is no longer on offer', async () => {
  server.on('GET filters/3612', {
    data: {
      alternativeType: [],
      ods: [4],
      entity_type: [],
      filtersCustom: [{ id: 1, title: 'Día', values: ['Sábado'] }],
    },
  });
  const { user } = await renderRoute('/?inCustomFilter=Lunes&page=2');

  await user.click(await screen.findByRole('checkbox', { name: 'Sábado' }));
  await findButton('Quitar el filtro Sábado');

  expect([...new URLSearchParams(location.search)]).toEqual([['inCustomFilter', 'Lunes;Sábado']]);
  for (const call of [LIST, 'GET map/activities']) {
    await waitFor(() =>
      expect(server.received(call).at(-1).query).toMatchObject({
        'filter[inCustomFilter]': 'Lunes;Sábado',
      }),
    );
  }

  await user.click(await findButton('Quitar el filtro Lunes'));
  await user.click(screen.getByRole('checkbox', { name: 'Educación de calidad' }));
  expect([...new URLSearchParams(location.search).values()]).toEqual(['Sábado', '4']);

  await user.click(await findButton('Quitar filtros'));
  expect(location.search).toBe('');
});

test('a refused location is explained', async () => {
  navigator.geolocation = {
    getCurrentPosition: (_, fail) => fail({ code: 1, PERMISSION_DENIED: 1 }),
  };
  const { user } = await renderRoute('/');

  await user.click(await findButton('Cerca de mí'));

  expect(await screen.findByText(/no nos dio permiso/)).toBeVisible();
});

test('a tutorial is a link to its video', async () => {
  server.on('GET tutorials', {
    data: [{ id: 1, title: 'Primeros pasos', description: '', link: 'https://example.test/1' }],
  });
  await renderRoute('/');

  expect(await screen.findByRole('link', { name: /Primeros pasos/ })).toHaveAttribute(
    'href',
    'https://example.test/1',
  );
});

test('closed activities are those of status 3, with nothing to apply to', async () => {
  await renderRoute('/closed-activities');

  expect(within(await screen.findByRole('article')).queryByRole('button')).toBeNull();
  expect(server.received(LIST)[0].query).toMatchObject({ 'filter[view_activities.status]': '3' });
});

test('Discover gives each reason in words, and asks for what the profile lacks', async () => {
  server.on('GET discover', {
    ...pageOf([anActivity({ reasons: [{ kind: 'sdg', name: '4' }] })]),
    missing: ['cause', 'state'],
  });
  await renderRoute('/discover');

  expect(await screen.findByText('Uno de tus objetivos: Educación de calidad')).toBeVisible();
  expect(screen.getByText(/Agrega a tu perfil tus causas y dónde vives/)).toBeVisible();
});

describe('tours', () => {
  const WELCOME = 'Qué gusto tenerte aquí, Valeria';

  test('without the flag there is neither a welcome nor a tour', async () => {
    await renderRoute('/');
    await screen.findByRole('article');

    expect(screen.queryByRole('button', { name: 'Ver recorrido' })).toBeNull();
    expect(screen.queryByRole('dialog')).toBeNull();
  });

  test('the welcome waits for the profile reminder, and declining it is saved', async () => {
    const person = { missing_profile_fields: ['birthday'], api_tour: 'hours' };
    server.on('POST checkUserTour', ({ body }) => ({
      data: [aUser({ ...person, api_tour: body.api_tour })],
    }));

    const { user, store } = await renderRoute('/', { flags: ['tour', 'profile_reminder'], person });
    await screen.findByRole('article');
    await findHeading('Completa tu perfil');
    expect(screen.queryByText(WELCOME)).toBeNull();

    await user.click(await findButton('Ahora no'));
    await findHeading(WELCOME);
    await user.click(await findButton('Explorar por mi cuenta'));

    await waitFor(() => expect(store.getState().session.user.api_tour).toBe('hours,welcome,home'));
    expect(server.received('POST checkUserTour').map(({ body }) => body.user_id)).toEqual([7]);
    expect(screen.queryByRole('dialog')).toBeNull();
  });
});
