import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';

import { expect, test } from '../support/e2e/fixtures';
import { button, checkScreen, field, heading, link } from '../support/e2e/screen';
import { startProvider } from '../support/identity-provider';

const COMMAND = join(__dirname, '../../bin/tequio.js');
const ADMIN = { email: 'ana@banco.test', password: 'un río muy ancho' };
const CLIENT = { client_id: 'tequio', client_secret: 'a secret of the tests' };

const dataDir = () => mkdtempSync(join(tmpdir(), 'tequio-e2e-'));

/** `tequio serve` on an empty folder, and then `tequio init` beside it. */
async function withNewTenant(work: (firstLink: string, provider) => Promise<void>) {
  const provider = await startProvider(CLIENT);
  const env = { DATA_DIR: dataDir(), PORT: '0', LOG_LEVEL: 'error', SSO_ISSUERS: provider.issuer };
  const server = spawn(process.execPath, [COMMAND, 'serve'], { env, stdio: ['ignore', 'pipe', 2] });
  const exited = once(server, 'exit');

  try {
    const [welcome] = await Promise.race([once(server.stdout, 'data'), exited]);
    const [url] = /http\S+/.exec(String(welcome));

    const tenant = ['--entity', '7', '--name', 'Banco del Río', '--country', 'MX', '--url', url];
    const { stdout } = await promisify(execFile)(
      process.execPath,
      [COMMAND, 'init', ...tenant, '--admin', ADMIN.email],
      { env },
    );

    await work(/http\S+/.exec(stdout)[0], provider);
  } finally {
    server.kill();
    await exited;
    await provider.close();
    rmSync(env.DATA_DIR, { recursive: true });
  }
}

test('a new admin goes from the printed link to a checklist, meets no failing screen, and connects the company’s sign-in', ({
  page,
}) =>
  withNewTenant(async (firstLink, provider) => {
    await page.goto(firstLink);
    await field(page, 'Correo electrónico').fill(ADMIN.email);
    for (const input of await page.locator('[autocomplete=new-password]').all())
      await input.fill(ADMIN.password);
    await page.keyboard.press('Enter');

    await link(page, 'Iniciar sesión').click();
    await field(page, 'Correo electrónico').fill(ADMIN.email);
    await expect(page.getByText(/demo/i)).toHaveCount(0);
    await button(page, 'Continuar').click();
    await field(page, 'Contraseña').fill(ADMIN.password);
    await button(page, 'Iniciar sesión').click();

    await expect(heading(page, 'Pon en marcha tu programa')).toBeVisible();

    await page.getByRole('link', { name: 'Elige el color de la marca' }).click();
    await page.getByRole('textbox', { name: 'Color de la marca' }).last().fill('#9a3412');
    await button(page, 'Guardar').first().click();
    await expect(page.getByRole('status').getByText(/guard/i)).toBeVisible();

    await link(page, 'Pendientes').click();
    await expect(page.getByText('1 de 8 pasos')).toBeVisible();
    await checkScreen(page, 'setup-checklist', { alsoOnPhone: true });

    for (const start of ['/admin', '/']) {
      await page.goto(new URL(start, firstLink).href);
      const entries = page.getByRole('navigation').getByRole('link');
      await expect(entries.nth(2)).toBeVisible();

      for (const path of await entries.evaluateAll((all) => all.map((each) => each.pathname))) {
        await page.goto(new URL(path, firstLink).href);
        await expect(page.getByRole('main')).toBeAttached();
        await page.waitForLoadState('networkidle');
        await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
        await expect(button(page, 'Reintentar')).toHaveCount(0);

        if (process.env.E2E_SHOTS)
          await checkScreen(page, `empty${path.replaceAll('/', '-')}`, { alsoOnPhone: true });
      }
    }

    await page.goto(new URL('/admin/access', firstLink).href);
    await page.getByRole('tab', { name: 'Inicio de sesión único' }).click();
    await field(page, 'Proveedor (emisor)').selectOption(provider.issuer);
    await field(page, 'ID de cliente').fill(CLIENT.client_id);
    await field(page, 'Secreto de cliente').fill(CLIENT.client_secret);
    await field(page, 'Nombre en el botón').fill('Banco del Río');
    await button(page, 'Guardar').click();
    await expect(button(page, 'Quitar')).toBeVisible();
    await checkScreen(page, 'sso-settings', { alsoOnPhone: true });

    await page.context().clearCookies();
    await page.evaluate(() => localStorage.clear());
    await page.goto(new URL('/admin/people', firstLink).href);
    provider.account = { sub: 'ana', email: ADMIN.email, email_verified: true };
    await button(page, 'Ingresar con Banco del Río').click();
    await expect(heading(page, 'Personas')).toBeVisible();

    // Before its server goes, which its socket would report.
    await page.close();
  }));

test('a tab left open across a deployment reloads into the page that was asked for', async ({
  open,
  expectError,
}) => {
  const page = await open('/', { as: 'volunteer' });
  await expect(page.getByRole('article').first()).toBeVisible();

  // To this tab every file of its build is gone, until it loads the page again.
  let isOutdated = true;
  page.on('request', (request) => (isOutdated &&= !request.isNavigationRequest()));
  await page.route(/\/assets\/.*\.(js|css)/, (route) =>
    isOutdated ? route.fulfill({ status: 404 }) : route.continue(),
  );

  expectError(/404/);
  expectError(/Loading (CSS )?chunk/);
  await link(page, 'Mis horas').click();

  await expect(page.getByText('Total validado')).toBeVisible();
});
