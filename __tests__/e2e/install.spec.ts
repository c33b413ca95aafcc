import { expect, test } from '../support/e2e/fixtures';
import { button, checkScreen, field, link } from '../support/e2e/screen';

const keptFiles = (page) =>
  page.evaluate(async () =>
    (await (await caches.open('files')).keys()).map(({ url }) => new URL(url).pathname),
  );

test.describe('with its service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('the app installs as its tenant, keeps only what it used, and forgets the person at sign-out', async ({
    open,
    tolerateError,
  }) => {
    tolerateError(/ERR_INTERNET_DISCONNECTED|ERR_FAILED|WebSocket/);

    const page = await open('/', { as: 'volunteer' });
    const databases = () =>
      page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name));
    await expect.poll(databases).toContain('tequio-copies');

    const devtools = await page.context().newCDPSession(page);
    const { data, errors } = await devtools.send('Page.getAppManifest');
    const manifest = JSON.parse(data);

    expect(errors).toEqual([]);
    expect(await page.title()).toContain(manifest.name);

    for (const { src, sizes } of manifest.icons) {
      const drawn = await page.evaluate(async (address) => {
        const { width, height } = await createImageBitmap(await (await fetch(address)).blob());

        return `${width}x${height}`;
      }, src);

      expect(drawn).toBe(sizes);
    }

    await page.waitForLoadState('networkidle');
    const used = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
    );
    const kept = await keptFiles(page);

    expect(kept.length).toBeGreaterThan(5);
    expect(kept.filter((path) => !used.includes(path) || /\.wasm$/.test(path))).toEqual([]);

    // The passes were never visited.
    await page.context().setOffline(true);
    await page.reload();
    await checkScreen(page, 'offline-home', { alsoOnPhone: true });
    await link(page, 'Ver mis pases').click();
    await expect(page.getByRole('main').getByRole('heading', { level: 2 }).first()).toBeVisible();
    await checkScreen(page, 'offline-passes', { alsoOnPhone: true });

    await page.context().setOffline(false);
    await expect(page.getByText('Sin conexión.')).toBeHidden();
    await button(page, 'Mi cuenta').click();
    await button(page, 'Cerrar sesión').click();
    await expect.poll(databases).not.toContain('tequio-copies');
  });
});

test('a new version is offered over a form, which keeps what was typed', async ({
  open,
  expectError,
}) => {
  const page = await open('/admin/activities/new', { as: 'admin' });
  await field(page, 'Título').fill('A medio escribir');
  await page.waitForLoadState('networkidle');

  await page.route(/\/assets\/.*\.js\?/, (route) => route.fulfill({ status: 404 }));
  expectError(/404/);

  // What the page hears when a part of it cannot load its code.
  await page.evaluate(() =>
    dispatchEvent(new ErrorEvent('error', { message: 'Loading chunk 7 failed.' })),
  );

  await expect(button(page, 'Actualizar')).toBeVisible();
  await expect(field(page, 'Título')).toHaveValue('A medio escribir');
  await checkScreen(page, 'new-version', { alsoOnPhone: true });
});
