import { screen, waitFor } from '@testing-library/react';

import { aUser, pageOf } from '../../../support/client/records';
import { findButton, renderRoute } from '../../../support/client/render';
import { NO_CONNECTION, refusal, server } from '../../../support/client/server';

const EMAIL = 'valeria@demo.test';
const WRONG = 'Parece que tus datos no son correctos, revisalos y vuelve a intentar.';

async function giveEmail(email: string) {
  server.on('GET user', ({ query }) => ({ exists: query['filter[email]'] === EMAIL, data: [] }));

  const { user } = await renderRoute('/actividad', { role: null });
  await user.type(await screen.findByLabelText('Correo electrónico'), `${email}{Enter}`);

  return user;
}

async function givePassword(password: string) {
  const user = await giveEmail(EMAIL);
  await user.type(await screen.findByLabelText('Contraseña'), `${password}{Enter}`);
}

const expectError = (label: string, message: string) =>
  waitFor(() => expect(screen.getByLabelText(label)).toHaveAccessibleDescription(message));

test.each([
  ['', 'Por favor escriba su correo'],
  ['valeria', 'El correo debe tener este formato nombre@empresa.com'],
  ['nadie@demo.test', 'Este correo no se encuentra registrado.'],
])('the email "%s" is answered with "%s"', async (email, message) => {
  await giveEmail(email);

  await expectError('Correo electrónico', message);
  expect(screen.queryByLabelText('Contraseña')).toBeNull();
});

test('an empty password is asked for, and not sent', async () => {
  await givePassword('');

  await expectError('Contraseña', 'Por favor escriba su contraseña');
  expect(server.received('POST login')).toEqual([]);
});

test.each([
  [
    'a wrong password',
    refusal(422, { code: 'wrong_credentials', message: WRONG, errors: {} }),
    WRONG,
  ],
  [
    'a failing proxy',
    refusal(502, 'Bad Gateway'),
    'Ocurrió un error. Por favor, intente nuevamente más tarde.',
  ],
  [
    'a lost connection',
    NO_CONNECTION,
    'Error de conexión. Por favor, verifica tu conexión a internet e intenta nuevamente.',
  ],
])('%s is explained, and what was typed stays', async (_, reply, message) => {
  server.on('POST login', reply);
  await givePassword('secreta');

  expect((await screen.findByRole('alert')).textContent).toBe(message);
  expect(screen.getByLabelText('Contraseña')).toHaveValue('secreta');
});

test('going back from the password keeps the email', async () => {
  const user = await giveEmail(EMAIL);
  await user.click(await findButton('Usar otro correo'));

  expect(screen.queryByLabelText('Contraseña')).toBeNull();
  expect(screen.getByLabelText('Correo electrónico')).toHaveValue(EMAIL);
});

test('the right password leads to the page that was asked for', async () => {
  server.on('POST login', { data: [aUser({ employee_number: null })] });
  server.on('GET user/7/activities', pageOf([]));
  await givePassword('secreta');

  expect(await screen.findByText('Aún no te has sumado a ninguna actividad')).toBeVisible();
  expect(server.received('POST login')[0].body).toEqual({ email: EMAIL, password: 'secreta' });
});

test('a manager who has to set up the second step sees their recovery codes before they enter', async () => {
  server.on('POST login', { data: [], second_step: { ticket: 'a', needs: 'set-up', url: null } });
  server.on('POST second-step/start', { data: { secret: 'ABCDEFGH', uri: 'otpauth:', qr: 'qr' } });
  server.on('POST second-step', { data: [aUser()], recovery_codes: ['1111-2222'] });

  const user = await giveEmail(EMAIL);
  await user.type(await screen.findByLabelText('Contraseña'), 'secreta{Enter}');
  await screen.findByText('ABCD EFGH');
  await user.type(screen.getByLabelText('Código'), '123456{Enter}');
  await screen.findByText('1111-2222');

  expect(server.received('POST second-step')[0].body).toEqual({ ticket: 'a', code: '123456' });
  expect(screen.getByLabelText('Contraseña')).toBeInTheDocument();

  await user.click(await findButton('Ya lo guardé'));
  await waitFor(() => expect(screen.queryByLabelText('Contraseña')).toBeNull());
});

test('a code is asked for with the focus on its field, and a wrong one is explained there', async () => {
  server.on('POST login', { data: [], second_step: { ticket: 'a', needs: 'code', url: null } });
  server.on('POST second-step', refusal(422, { code: 'invalid_input', errors: { code: ['No.'] } }));

  const user = await giveEmail(EMAIL);
  await user.type(await screen.findByLabelText('Contraseña'), 'secreta{Enter}');
  await waitFor(() => expect(screen.getByLabelText('Código')).toHaveFocus());
  await user.keyboard('123456{Enter}');

  await waitFor(() => expect(screen.getByLabelText('Código')).toHaveAccessibleDescription(/No\./));
});

test('single sign-on is asked to lead back to the page that was wanted, and a failure is explained', async () => {
  server.on('GET sso', { data: [{ label: 'Ceiba', is_only_way: false }] });
  server.on('POST sso/start', refusal(503, { code: 'sso_unreachable', message: 'No responde.' }));

  const { user } = await renderRoute('/detail/12?tab=guide', { role: null });
  await user.click(await findButton('Ingresar con Ceiba'));

  expect(await screen.findByRole('alert')).toHaveTextContent('No responde.');
  expect(server.received('POST sso/start')[0].body).toEqual({ path: '/detail/12?tab=guide' });
});

test.each([
  [['catalogTalents', 'public_talents'], '/talents'],
  [['catalogTalents'], undefined],
])('with the flags %j, sign-in leads a visitor to the catalogue at %s', async (flags, path) => {
  await renderRoute('/actividad', { role: null, flags });
  await screen.findByLabelText('Correo electrónico');

  const link = screen.queryByRole('link', { name: 'Ver el catálogo de talentos' });

  expect(link?.getAttribute('href')).toBe(path);
});
