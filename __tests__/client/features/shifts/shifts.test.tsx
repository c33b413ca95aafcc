import { screen, within } from '@testing-library/react';

import { pageOf } from '../../../support/client/records';
import { findButton, renderRoute } from '../../../support/client/render';
import { refusal, server } from '../../../support/client/server';
import { aSeries, aSlot } from './records';

const SEATED = { booking: { state: 'seated', waitlist_position: null, attendance: null } };
const FULL = { occupied_quota: 5 };

function serve(activity: object, [sowing, watering, harvest]: object[]) {
  server.on('GET activity/showwithuser/12', { data: [activity] });
  server.on('GET activity/12/overlaps', { data: [] });
  server.on(
    'GET activity/12/slots',
    pageOf([
      aSlot(1, 'Siembra', sowing),
      aSlot(2, 'Riego', watering),
      aSlot(3, 'Cosecha', harvest),
    ]),
  );
}

const rowOf = (title: string) => within(screen.getByText(title).closest('li'));

async function chooseForSowing(action: string) {
  const { user } = await renderRoute('/detail/12');

  await user.click(await screen.findByLabelText(/^Acciones del turno Siembra/));
  await user.click(rowOf('Siembra').getByText(action));

  return user;
}

test('applying takes at least one shift, warns of a full one, and sends those that are ticked', async () => {
  serve(aSeries(0), [{}, {}, FULL]);
  const { user } = await renderRoute('/detail/12');

  await user.click(await findButton('Postularme'));
  await user.click(await screen.findByLabelText(/Acepto los términos/));
  const submit = await findButton('Enviar postulación');
  expect(submit).toBeDisabled();

  await user.click(await screen.findByRole('checkbox', { name: /Siembra/ }));
  await user.click(screen.getByRole('checkbox', { name: /Cosecha/ }));
  expect(screen.getByText('Para este turno hay lista de espera.')).toBeVisible();

  server.on('POST activity/postulate', {
    data: { message: '¡Gracias!', status_postulation: 2, activity: aSeries(2) },
  });
  await user.click(submit);

  await screen.findByText(/72 horas hábiles/);
  expect(server.received('POST activity/postulate')[0].body.slot_ids).toEqual([1, 3]);
});

test('a swap offers only shifts with room, and keeps the seat if that one fills meanwhile', async () => {
  const message = 'Ese turno se llenó. Conservas el tuyo.';
  serve(aSeries(1), [SEATED, {}, FULL]);
  server.on('POST activity/slots/swap', refusal(409, { code: 'swap_full', message, errors: {} }));

  const user = await chooseForSowing('Cambiar de turno');
  const select = await screen.findByLabelText(/Nuevo turno/);
  expect(select).not.toHaveTextContent('Cosecha');

  await user.selectOptions(select, '2');
  await user.click(await findButton('Cambiar'));

  expect(await screen.findByText(message)).toBeVisible();
  expect(rowOf('Siembra').getByText('Con lugar')).toBeInTheDocument();
});

test('skipping a date asks first, and frees only that one', async () => {
  serve(aSeries(2), [SEATED, SEATED, {}]);
  server.on('POST activity/slots/skip', () => {
    serve(aSeries(1), [{}, SEATED, {}]);

    return { data: aSeries(1) };
  });

  const user = await chooseForSowing('Dejar este turno');
  expect(await screen.findByText(/Conservas tus demás turnos/)).toBeVisible();
  await user.click(await findButton('Sí, dejarlo'));

  expect(await screen.findByLabelText(/^Sumarme: Siembra/)).toBeVisible();
  expect(rowOf('Riego').getByText('Con lugar')).toBeVisible();
  expect(server.received('POST activity/slots/skip')[0].body).toMatchObject({ slot_id: 1 });
});

test('someone who withdrew after coming to a shift is still offered the hours form', async () => {
  serve({ ...aSeries(0), activity_user_status: 4, attendance: 'attended' }, []);
  await renderRoute('/detail/12', { flags: ['has_hours'] });

  expect(await findButton('Registrar horas')).toBeVisible();
});
