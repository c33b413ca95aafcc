import { expect, test } from '../support/e2e/fixtures';
import { button, checkScreen, dialog, field, heading, link } from '../support/e2e/screen';
import { pngOf } from '../support/server/images';

test('a visitor filters, finds what is near and opens it from the map by keyboard @both', async ({
  open,
}) => {
  const page = await open('/', { tenant: 5200 });
  const map = page.getByRole('region', { name: 'Mapa de actividades' });
  const isNarrow = page.viewportSize().width < 992;

  if (isNarrow) await button(page, 'Filtros').click();
  await page.getByRole('checkbox', { name: 'Medio ambiente' }).click();
  await expect(page).toHaveURL(/withAlternativeType=Medio\+ambiente/);
  await checkScreen(page, 'filters');
  if (isNarrow) await page.getByRole('button', { name: /^Ver \d+ actividad/ }).click();

  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url() + request.postData()));
  await page.context().grantPermissions(['geolocation']);
  await page.context().setGeolocation({ latitude: -31.41666, longitude: -64.18333 });
  await button(map, 'Cerca de mí').click();

  await expect(map).toContainText('A 17 km de vos');
  await expect(map.getByRole('link')).toBeFocused();
  expect(requests.filter((request) => /31\.41|64\.18/.test(request))).toEqual([]);
  expect((await map.boundingBox()).height).toBe(250);
  await checkScreen(page, 'map');

  await page.reload({ waitUntil: 'networkidle' });
  await button(map, 'Explorar el mapa').press('Enter');
  await button(map, 'Limpieza de la ribera').press('Enter');
  await expect(link(map, 'Limpieza de la ribera')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/detail\/\d+/);
});

test('banners wait 2 s, turn every 5 s and can be paused', async ({ open }) => {
  const page = await open('/', { as: 'volunteer', tenant: 4100 });
  const slide = (name: string) =>
    page.getByRole('region', { name: 'Novedades' }).getByRole('group', { name });

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  await expect(button(page, 'Reanudar')).toBeVisible();
  await checkScreen(page, 'banners');

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await page.reload();
  await expect(button(page, 'Pausar')).toBeVisible();

  await page.clock.fastForward(2000);
  await expect(slide('1 de 3')).toBeVisible();
  await page.clock.fastForward(5000);
  await expect(slide('2 de 3')).toBeVisible();

  await button(page, 'Pausar').click();
  await page.clock.fastForward(20_000);
  await expect(slide('2 de 3')).toBeVisible();
});

test('a newcomer is shown around once, and may ask again', async ({ open }) => {
  const page = await open('/', { as: 'newcomer' });

  await button(page, 'Ahora no').click();
  await checkScreen(page, 'welcome');
  await button(page, 'Empezar el recorrido').click();

  await expect(dialog(page, 'Todo en un mapa')).toBeVisible();
  await button(page, 'Siguiente').click();
  await expect(dialog(page, 'Busca lo que te mueve')).toBeVisible();

  const saved = page.waitForResponse('**/checkUserTour');
  await page.keyboard.press('Escape');
  expect((await (await saved).json()).data[0].api_tour).toBe('welcome,home');

  await page.reload({ waitUntil: 'networkidle' });
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Ver recorrido').click();
  await expect(dialog(page, 'Todo en un mapa')).toBeVisible();
});

test('a banner that an admin uploads and moves up is on the home page until it is removed', async ({
  open,
}) => {
  const page = await open('/admin/content', { as: 'admin', tenant: 6911 });

  await button(page, 'Agregar banner').click();
  await page.locator('input[type=file]').setInputFiles({
    name: 'feria.png',
    mimeType: 'image/png',
    buffer: Buffer.from(await (await pngOf(300, 80)).arrayBuffer()),
  });
  await page.getByRole('textbox', { name: 'Título' }).fill('Feria');
  await checkScreen(page, 'banner-editor');
  await button(page, 'Guardar').click();

  await button(page, 'Editar «Feria»').click();
  await field(page, 'Enlace').fill('/discover');
  await button(page, 'Guardar').click();
  await button(page, 'Subir «Feria»').click();
  await expect(button(page, 'Bajar «Feria»')).toBeEnabled();
  await checkScreen(page, 'content');

  const home = await open('/', { as: 'volunteer', tenant: 6911 });
  await button(home, 'Novedad anterior').click();
  await button(home, 'Novedad anterior').click();
  await link(home, 'Feria').click();
  await expect(heading(home, 'Descubrir')).toBeVisible();
  await checkScreen(home, 'discover');

  await button(page, 'Eliminar «Feria»').click();
  await button(page, 'Eliminar').click();
  await expect(button(page, 'Editar «Feria»')).toBeHidden();
});
