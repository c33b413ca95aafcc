import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { expect, test } from '../support/e2e/fixtures';
import { checkScreen, heading, link, signIn } from '../support/e2e/screen';
import { hostSite } from '../support/e2e/static-host';

const ROOT = join(__dirname, '../..');

const TENANTS = [3612, 4100, 5200, 6911, 7300].map((id) =>
  JSON.parse(readFileSync(join(ROOT, `tenants/${id}/tenant.json`), 'utf8')),
);

const rgbOf = (hex: string) =>
  `rgb(${hex
    .match(/\w\w/g)
    ?.map((pair) => parseInt(pair, 16))
    .join(', ')})`;

for (const { id, name, title, language, brand_color } of TENANTS) {
  test(`${name} wears its own name, logo and colour @phone`, async ({ open }) => {
    const page = await open('/', { as: 'admin', tenant: id });
    const logo = link(page.getByRole('banner'), name).locator('img');

    await expect(page.getByRole('article').first()).toBeVisible();
    await expect(page).toHaveTitle(new RegExp(title));
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await expect(logo).toHaveAttribute('src', new RegExp(`/entity/${id}/logo`));
    await expect(logo).not.toHaveJSProperty('naturalWidth', 0);
    await checkScreen(page, `home-${id}`);

    await page.goto('/admin');
    await expect(link(page, 'Nueva actividad')).toHaveCSS('background-color', rgbOf(brand_color));
    await expect(page.getByRole('table')).toBeVisible();
    await checkScreen(page, `admin-${id}`);
  });
}

test.describe('the static build of one tenant', () => {
  let folder: string;

  test.beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'tequio-site-'));
    execFileSync('npm', ['run', 'build', '--', '--entity', '6911', '--out', folder], { cwd: ROOT });
  });

  test.afterAll(() => rmSync(folder, { recursive: true, force: true }));

  test('holds nothing of another tenant', () => {
    const text = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.(html|js|css|json|svg)$/.test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8'))
      .join('\n');

    const traces = TENANTS.filter(({ id, name, title, public_url }) =>
      [name, title, public_url, readFileSync(join(ROOT, `tenants/${id}/logo.svg`), 'utf8')].some(
        (trace) => text.includes(trace),
      ),
    );

    expect(traces.map(({ id }) => id)).toEqual([6911]);
    expect(text.includes('tequio-demo-2026')).toBe(false);
  });

  test('works behind a proxy, on a host name that is not its own', async ({ page }) => {
    const site = await hostSite(folder);

    try {
      const liveSettings = page.waitForResponse('**/api/tenant');
      await page.goto(`${site.address}/actividad`);
      expect((await (await liveSettings).json()).data.id).toBe(6911);

      await signIn(page, 'volunteer');
      await expect(heading(page, 'Mis actividades')).toBeVisible();
      await expect(page.getByRole('table')).toBeVisible();
      await expect(link(page, 'Red Nodo Sur')).toBeVisible();
    } finally {
      await page.close();
      site.close();
    }
  });
});
