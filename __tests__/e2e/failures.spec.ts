import { givenActivity, givenApplication } from '../support/e2e/api';
import { PASSWORD } from '../support/e2e/demo';
import { expect, test } from '../support/e2e/fixtures';
import {
  button,
  checkScreen,
  dialog,
  field,
  heading,
  link,
  notice,
  row,
} from '../support/e2e/screen';

const NO_CONNECTION =
  'Error de conexión. Por favor, verifica tu conexión a internet e intenta nuevamente.';
const SERVER_FAILED = 'Ocurrió un error. Por favor, intente nuevamente más tarde.';

test('a failed save says so and keeps what was typed', async ({ open, expectError }) => {
  const page = await open('/admin/activities/new', { as: 'manager' });
  const description = page.getByRole('textbox', { name: 'Descripción' });
  await field(page, 'Título').fill('Ropero solidario');
  await description.fill('Clasificamos abrigos.');

  expectError(/502/);
  await page.route(
    '**/api/admin/activities',
    (route) => route.fulfill({ status: 502, body: 'Bad Gateway' }),
    { times: 1 },
  );
  await button(page, 'Guardar borrador').click();

  await expect(page.getByRole('alert')).toHaveText(SERVER_FAILED);
  await expect(field(page, 'Título')).toHaveValue('Ropero solidario');
  await expect(description).toHaveText('Clasificamos abrigos.');

  await button(page, 'Guardar borrador').click();
  await expect(heading(page, 'Ropero solidario')).toBeVisible();
});

test('a lost connection says so and keeps what was typed', async ({ open, expectError }) => {
  const activity = await givenActivity();
  const page = await open(`/detail/${activity.id}`, { as: 'volunteer25' });
  const comment = page.getByLabel('¿Por qué quieres participar?');

  await button(page, 'Postularme').click();
  await comment.fill('Quiero aprender.');
  await page.getByLabel('Acepto los términos').check();

  expectError(/ERR_INTERNET_DISCONNECTED/);
  await page.context().setOffline(true);
  await button(page, 'Enviar postulación').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(NO_CONNECTION);
  await expect(comment).toHaveValue('Quiero aprender.');

  await page.context().setOffline(false);
  await button(page, 'Enviar postulación').click();
  await expect(page.getByRole('dialog')).toContainText('Recibimos tu postulación.');
});

test('hours whose reply was lost are stored once when sent again', async ({
  open,
  expectError,
}) => {
  const activity = await givenActivity({ acceptance: 'automatic' });
  await givenApplication('volunteer26', activity);

  const page = await open('/horas', { as: 'volunteer26' });
  await button(page, 'Registrar horas').click();
  await field(page, 'Actividad').selectOption(activity.title);
  await field(page, '¿Qué hiciste?').fill('Pinté las macetas.');

  expectError(/ERR_FAILED/);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Fetch.enable', {
    patterns: [{ urlPattern: '*/api/activityHours', requestStage: 'Response' }],
  });
  devtools.once('Fetch.requestPaused', ({ requestId }) =>
    devtools.send('Fetch.failRequest', { requestId, errorReason: 'Failed' }),
  );

  await button(page, 'Enviar horas').click();
  await expect(page.getByRole('alert')).toHaveText(NO_CONNECTION);
  await devtools.detach();

  await button(page, 'Enviar horas').click();
  await expect(notice(page, 'Enviado con éxito')).toBeVisible();
  await expect(row(page, activity.title)).toHaveCount(1);
});

test('a page that could not load offers a retry, which works once the connection is back @phone', async ({
  open,
  expectError,
}) => {
  const page = await open('/', { as: 'volunteer' });
  await expect(page.getByRole('article').first()).toBeVisible();

  expectError(/ERR_INTERNET_DISCONNECTED/);
  expectError(/Loading (CSS )?chunk/);
  await page.context().setOffline(true);
  await link(page, 'Mis horas').click();
  await expect(page.getByRole('alert')).toContainText(NO_CONNECTION);
  await expect(page.getByRole('alert').locator('img')).toBeHidden();
  await checkScreen(page, 'offline');

  await page.context().setOffline(false);

  // A failed chunk is remembered for half a second, which only a test is quick enough to notice.
  await expect(async () => {
    if (await button(page, 'Reintentar').isVisible()) await button(page, 'Reintentar').click();
    await expect(page.getByText('Total validado')).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 15_000 });
});

test('an expired session asks for the password over the draft, and keeps it @phone', async ({
  open,
  expectError,
}) => {
  const page = await open('/admin/activities/new', { as: 'manager' });
  await field(page, 'Título').fill('Taller de bicicletas');

  expectError(/401/);
  await page.context().clearCookies();
  await button(page, 'Guardar borrador').click();

  const again = dialog(page, 'Tu sesión terminó');
  await field(again, 'Contraseña').fill(PASSWORD);
  await checkScreen(page, 'session-expired');

  // A browser lets a second Escape close a dialog that refused the first.
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  await button(again, 'Iniciar sesión').click();
  await expect(again).toBeHidden();

  await expect(field(page, 'Título')).toHaveValue('Taller de bicicletas');
  await button(page, 'Guardar borrador').click();
  await expect(heading(page, 'Taller de bicicletas')).toBeVisible();
});
