import { screen, waitFor } from '@testing-library/react';

import { anActivity, pageOf } from '../../../support/client/records';
import { findButton, renderRoute } from '../../../support/client/render';
import { refusal, server } from '../../../support/client/server';

const DONATION = { donate: true, url_donar: 'https://example.org/donar' };

const tabNames = () => screen.queryAllByRole('tab').map((tab) => tab.textContent);

async function openDetail(fields = {}, options = {}, query = '') {
  server.on('GET activity/showwithuser/12', { data: [anActivity(fields)] });

  const rendered = await renderRoute(`/detail/12${query}`, options);
  await screen.findByRole('heading', { name: 'Vivero escolar' });

  return rendered;
}

describe.each([true, false])('with the flag set to %s', (isOn) => {
  const only = (flag) => ({ flags: isOn ? [flag] : [] });

  test('banking decides whether requirements show', async () => {
    await openDetail({ requirements: 'Visto bueno' }, only('banking'));

    expect(screen.queryByText('Visto bueno') !== null).toBe(isOn);
  });

  test('compact decides whether the description tab is hidden', async () => {
    await openDetail({}, only('compact'));

    expect(tabNames()).toEqual(isOn ? [] : ['Descripción']);
  });

  test('add_volunteers decides whether an articulator has their tab', async () => {
    await openDetail({}, { ...only('add_volunteers'), role: 'user-articulator' });

    expect(tabNames()).toHaveLength(isOn ? 2 : 1);
  });

  test('enrol_wording decides whether a card cuts its title at 45 characters', async () => {
    const title = '🌳'.repeat(46);

    server.on('GET activity/allwithuser', pageOf([anActivity({ title, status: 3 })]));
    server.on('GET filters/3612', {
      data: { alternativeType: [], ods: [], entity_type: [], filtersCustom: [] },
    });
    await renderRoute('/closed-activities', {
      flags: ['closed_link', ...only('enrol_wording').flags],
    });

    expect((await screen.findByRole('link', { name: /🌳/ })).textContent).toBe(
      isOn ? `${'🌳'.repeat(45)}…` : title,
    );
  });
});

test('the page says what kind of activity it is, and why it was cancelled', async () => {
  await openDetail({
    sdg_id: 4,
    shifts: ['morning', 'night'],
    organization_type: 'school',
    status: 3,
    cancelled_at: '2026-01-01T00:00:00Z',
    cancellation_message: 'Por la lluvia.',
    locations: [
      { id: 1, address: 'Patio', location_lat: 19.4, location_lng: -99.1 },
      { id: 2, address: 'Aula', location_lat: null, location_lng: null },
    ],
  });

  expect(screen.getByText('ODS 4')).toBeTruthy();
  expect(screen.getByText('Mañana y noche')).toBeTruthy();
  expect(screen.getByRole('alert').textContent).toContain('Por la lluvia.');
  expect(screen.getByRole('link', { name: /Cómo llegar/ }).href).toContain('19.4,-99.1');
});

test('someone without a seat gets neither team nor recordings, whatever the address asks', async () => {
  await openDetail({ activity_user_id: 3, activity_user_status: 0 }, {}, '?tab=team');

  expect(tabNames()).toEqual(['Descripción']);
  expect(screen.queryByText(/^ODS/)).toBeNull();
});

test('with a seat, the address picks the tab', async () => {
  server.on(
    'GET activity/12/recordings',
    pageOf([{ id: 1, name: 'Apertura', date: '2026-03-02', url: 'https://example.org/v' }]),
  );
  await openDetail({ activity_user_id: 3, activity_user_status: 2 }, {}, '?tab=recordings');

  expect((await screen.findByRole('link', { name: /Apertura 2 mar 2026/ })).href).toBe(
    'https://example.org/v',
  );
  expect(tabNames()).toEqual(['Descripción', 'Equipo', 'Grabaciones']);
});

test('its manager sees the team, and how many opened the donation link', async () => {
  server.on('GET activity/12/management', { data: { is_managed: true, interested: 3 } });
  await openDetail(DONATION, { role: 'captain' });

  expect(await screen.findByText(/3 personas abrieron/)).toBeTruthy();
  expect(tabNames()).toContain('Equipo');
});

test.each([
  ['user', [{ activity_id: 12, user_id: 7 }]],
  [null, []],
])(
  'the donation link opens for the role %s, and notes the interest of a person',
  async (role, bodies) => {
    server.on('POST interestedLink', { data: { changed: 1 } });
    const { user } = await openDetail(DONATION, { role, flags: ['without_login'] });
    const link = screen.getByRole('link', { name: 'Quiero donar' });

    await user.click(link);

    expect([link.href, link.target]).toEqual([DONATION.url_donar, '_blank']);
    await waitFor(() =>
      expect(server.received('POST interestedLink').map(({ body }) => body)).toEqual(bodies),
    );
  },
);

test('where the device cannot share, the link is copied', async () => {
  const { user } = await openDetail({}, {}, '?tab=description');

  await user.click(await findButton('Compartir'));

  expect(await screen.findByText('Enlace copiado')).toBeTruthy();
  expect(await navigator.clipboard.readText()).toBe(`${location.origin}/detail/12`);
});

describe('the editor', () => {
  const saved = { data: anActivity({ recordings: [], organisers: [] }) };

  beforeEach(() => {
    server.on('GET admin/overview', { data: {} });
    server.on('GET admin/activities/12', saved);
  });

  test.each([true, false])('asks for requirements when banking is %s', async (isOn) => {
    const { user } = await renderRoute('/admin/activities/12/edit', {
      role: 'captain',
      flags: isOn ? ['banking'] : [],
    });

    await user.click(await findButton('Inscripción y términos'));

    expect(screen.queryByLabelText('Requisitos y consideraciones') !== null).toBe(isOn);
  });

  test('sends only what changed, and opens the group that holds a refusal', async () => {
    server.on(
      'PATCH admin/activities/12',
      refusal(422, {
        code: 'invalid_input',
        message: 'Revisa',
        errors: { url_donar: ['No sirve.'] },
      }),
    );
    const { user } = await renderRoute('/admin/activities/12/edit', { role: 'captain' });

    await user.type(await screen.findByLabelText('Cupo'), '0');
    await user.click(await findButton('Guardar'));

    expect((await screen.findByLabelText('Enlace para donar')).getAttribute('aria-invalid')).toBe(
      'true',
    );
    expect(server.received('PATCH admin/activities/12')[0].body).toEqual({ quota: 100 });
  });
});
