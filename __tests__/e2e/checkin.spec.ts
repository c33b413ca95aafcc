import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import type { Page } from '@playwright/test';
import sharp from 'sharp';

import config from '../../playwright.config';
import { apiAs, dayFromToday, givenApplication, uniqueTitle } from '../support/e2e/api';
import { expect, test } from '../support/e2e/fixtures';
import { button, checkScreen, dialog, field, heading, link } from '../support/e2e/screen';

/** What Chromium's camera sees. It reads the file each time that a page opens the camera. */
const CAMERA_FEED = join(tmpdir(), `tequio-camera-${process.ppid}.mjpeg`);

const { launchOptions } = config.use;

test.use({
  serviceWorkers: 'allow',
  permissions: ['camera'],
  launchOptions: {
    ...launchOptions,
    args: [
      ...launchOptions.args,
      '--use-fake-ui-for-media-stream',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${CAMERA_FEED}`,
    ],
  },
});

test.afterAll(() => rmSync(CAMERA_FEED, { force: true }));

const holdToCamera = (picture: Buffer) =>
  sharp(picture)
    .resize(640, 480, { fit: 'contain', background: '#999' })
    .jpeg()
    .toFile(CAMERA_FEED);

/** Until the page has fetched `last`, and the service worker has it and every file that was asked for. */
async function untilKept(page: Page, last: string) {
  const missing = () =>
    page.evaluate(async (part) => {
      const fetched = performance.getEntriesByType('resource').map(({ name }) => name);
      const asked = [...document.querySelectorAll('link, script')].map(
        (tag) => tag.href ?? tag.src,
      );
      const files = [...fetched, ...asked].filter((name) => name.includes('/assets/'));

      const lacking = fetched.some((name) => name.includes(part)) ? [] : [part];

      for (const file of ['/', ...files])
        if (!(await caches.match(file, { ignoreVary: true }))) lacking.push(file);

      return lacking;
    }, last);

  await expect.poll(missing).toEqual([]);
}

test('a captain checks 20 people in without a signal, and the server has them once it returns', async ({
  open,
  tolerateError,
}) => {
  tolerateError(/ERR_INTERNET_DISCONNECTED|ERR_FAILED|WebSocket connection/);

  const captain = await apiAs('captain');
  const { data: activity } = await captain.post('admin/activities', {
    title: uniqueTitle('Reforestación sin señal'),
    short_description: 'Plantamos pinos en la cañada.',
    status: 1,
    quota: 0,
    acceptance: 'automatic',
    automate_hours_calculation: true,
    estimated_hours: 1,
    deadline: dayFromToday(0),
    activity_from: `${dayFromToday(0)}T00:00:00-06:00`,
    activity_to: `${dayFromToday(1)}T00:00:00-06:00`,
  });

  const { user } = await givenApplication('volunteer40', activity);
  const crowd = (
    await (await apiAs('admin')).get('admin/people?filter[search]=volunteer&filter[state]=active')
  ).data;
  await captain.post(`admin/activities/${activity.id}/people`, {
    people: crowd.flatMap(({ id }) => (id === user.id ? [] : id)).slice(0, 21),
  });

  // The pass opens offline, although its page was never visited.
  const phone = await open('/actividad', { as: 'volunteer40' });
  await untilKept(phone, 'checkin');
  await untilKept(phone, '/api/passes');
  await phone.context().setOffline(true);
  await phone.goto('/passes');
  const card = heading(phone, activity.title).locator('../..');
  await expect(card).toBeVisible();
  if (await button(card, 'Ver pase').isVisible()) await button(card, 'Ver pase').click();
  await checkScreen(phone, 'passes', { alsoOnPhone: true });
  await holdToCamera(await card.getByRole('img', { name: /^Pase de/ }).screenshot());

  const page = await open('/passes', { as: 'captain' });
  const { led } = (await captain.get('passes')).data;
  await page.goto(`/checkin/${led.find(({ activity_id }) => activity_id === activity.id).id}`);
  await untilKept(page, '.wasm');
  await untilKept(page, '/api/passes');
  await page.context().setOffline(true);
  await page.reload();

  await button(page, 'Escanear').click();
  await expect(dialog(page, 'Escanear pases')).toContainText(`Llegó ${user.name} ${user.surname}`);
  await checkScreen(page, 'checkin-scanner', { alsoOnPhone: true });
  await button(page, 'Cerrar').click();

  const list = page.getByRole('list', { name: 'Lista de asistencia' });
  for (let count = 0; count < 18; count += 1)
    await list.locator('[aria-pressed=false]').first().click();

  await button(page, 'Agregar').click();
  await button(page, 'Visitante').click();
  await field(page, 'Nombre *').fill('Rosa');
  await field(page, 'Apellidos *').fill('Quiroga');
  await button(page.getByRole('dialog'), 'Agregar').click();

  await button(page, 'Agregar').click();
  await page.getByRole('dialog').getByRole('searchbox').fill('nadie@demo.test');
  await button(page, 'Agregar con ese dato').click();
  await expect(page.getByText('21 marcas sin enviar')).toBeVisible();
  await checkScreen(page, 'checkin-unsent', { alsoOnPhone: true });

  await button(page, 'Mi cuenta').click();
  await button(page, 'Cerrar sesión').click();
  await button(dialog(page, 'Tienes 21 marcas sin enviar'), 'Seguir aquí').click();

  await page.reload();
  await button(page, 'Mostrar 4 más').click();
  await expect(list.getByText('Sin enviar')).toHaveCount(21);

  const attended = async () =>
    (await captain.get(`admin/activities/${activity.id}/attendance?filter[attendance]=attended`))
      .data;
  expect(await attended()).toEqual([]);

  // They go from whatever page is open, and the one that is refused shows there.
  await page.goto('/passes');
  await expect(heading(page, 'Listas a mi cargo')).toBeVisible();
  await page.context().setOffline(false);
  await link(page, 'Ver por qué').click();

  await expect(page.getByRole('alert')).toContainText('No hay nadie activo con ese correo');
  await expect(page.getByText('Llegaron 20 de 23')).toBeVisible();
  await checkScreen(page, 'checkin-refused', { alsoOnPhone: true });
  expect((await attended()).map(({ validated_hours }) => validated_hours)).toEqual(
    Array(20).fill(1),
  );
});
