import { expect, type Page, test } from '@playwright/test';
import { matchPath } from 'react-router-dom';

import { checkScreen } from './screen';

/** The narrowest screen that WCAG asks a page to fit. */
const NARROWEST = { width: 320, height: 640 };

/** What shows when a value was never worded: a placeholder, a namespaced key or a bare object. */
const UNWORDED = /\{\{\w+|\b[a-z]+:[a-z]\w*\.\w+|\bundefined\b|\bNaN\b|\[object |Invalid Date/g;

const twoFrames = (page: Page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );

/** Waits until the page has a title, no skeleton and no call under way. */
function settlerOf(page: Page) {
  const calls = new Set();

  page.on('request', (request) => request.resourceType() !== 'media' && calls.add(request));
  page.on('requestfinished', (request) => calls.delete(request));
  page.on('requestfailed', (request) => calls.delete(request));
  page.on('domcontentloaded', () => calls.clear());

  return () =>
    expect(async () => {
      await page.locator('h1, dialog[open] h2').first().waitFor();
      await twoFrames(page);

      expect(await page.locator('[aria-busy=true]').count()).toBe(0);
      expect(calls.size).toBe(0);
    }).toPass({ intervals: [50], timeout: 15_000 });
}

async function checkView(page: Page, name: string) {
  const size = page.viewportSize();
  const text = await page.locator('body').innerText();

  expect.soft(text.match(UNWORDED), `unworded text in ${name}`).toBeNull();
  expect.soft(text, name).not.toContain('No encontramos esta página');
  await checkScreen(page, name);

  await page.setViewportSize(NARROWEST);
  await twoFrames(page);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), `width of ${name}`)
    .toBeLessThanOrEqual(NARROWEST.width);
  await page.setViewportSize(size);
}

/**
 * Loads each route afresh, so that none lives on another's wording, and opens each of its tabs. A route
 * with an id takes its address from `addresses`, or else from a link that an earlier page offered.
 */
export async function sweep(page: Page, routes: string[], addresses = {}, check = checkView) {
  const settle = settlerOf(page);
  const links = new Set<string>();

  function addressOf(route: string): string {
    const plain = route.replace(/\/:\w+\?$/, '');
    const address =
      addresses[route] ??
      (plain.includes(':')
        ? [...links].find((path) => matchPath(route, path) && !routes.includes(path))
        : plain);

    if (!address)
      throw new Error(`Nothing links to ${route}: give it an address in the itinerary.`);

    return address;
  }

  async function look(name: string) {
    await settle();

    const found = await page
      .locator('main a[href^="/"]')
      .evaluateAll((anchors) => anchors.map(({ pathname }) => pathname));
    for (const path of found) links.add(path);

    await check(page, name);
  }

  for (const route of routes) {
    await test.step(route, async () => {
      const name = `route${route.replaceAll(/\W+/g, '-')}`;

      await page.goto(addressOf(route));
      await look(name);

      for (const tab of (await page.getByRole('tab').all()).slice(1)) {
        await tab.click();
        await look(`${name}-${new URL(page.url()).searchParams.get('tab')}`);
      }
    });
  }
}
