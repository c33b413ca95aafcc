import { gzipSync } from 'node:zlib';

import type { Page } from '@playwright/test';

import { SERVER } from '../support/e2e/demo';
import { expect, test } from '../support/e2e/fixtures';
import { heading } from '../support/e2e/screen';

/** All the script and style that the page has fetched, wording included, in kB after gzip. */
async function weigh(page: Page, screen: string) {
  await page.waitForLoadState('networkidle');

  const addresses = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const paths = new Set(
    addresses
      .map((address) => new URL(address).pathname)
      .filter((path) => /\.(m?js|json|css)$/.test(path)),
  );
  const html = await page.evaluate(async () => (await fetch('/')).text());

  expect(
    [...paths].filter((path) => !html.includes(path)),
    'not preloaded',
  ).toEqual([]);

  let bytes = 0;

  for (const path of paths)
    bytes += gzipSync(await (await fetch(SERVER + path)).arrayBuffer(), { level: 9 }).length;

  console.log(
    `${screen}: ${(bytes / 1000).toFixed(1)} kB of script and style in ${paths.size} files`,
  );
  expect(paths.size).toBeGreaterThan(1);

  return bytes / 1000;
}

test('sign-in loads at most 180 kB', async ({ open }) => {
  const page = await open('/');
  await expect(heading(page, 'Te damos la bienvenida')).toBeVisible();

  expect(await weigh(page, 'Sign-in')).toBeLessThanOrEqual(180);
});

test('home loads at most 210 kB', async ({ open }) => {
  const page = await open('/', { as: 'volunteer' });

  // Now as someone who comes back, and so never sees the sign-in screen.
  await page.reload();
  await expect(page.getByRole('article').first()).toBeVisible();

  expect(await weigh(page, 'Home')).toBeLessThanOrEqual(210);
});
