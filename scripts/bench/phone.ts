import { type Browser, chromium, type Page } from '@playwright/test';

import { StartError } from '@server/start-error';

import { findChromium } from '../chromium';
import { anonymousHeaders, DEMO_TENANT, fetchOk } from './load';
import type { Member } from './sessions';
import type { Stage } from './stage';

const SLOWDOWN = 4;
const BYTES_A_SECOND = 1_600_000 / 8;
const ROUND_TRIP_MS = 150;

export async function startBrowser(stage: Stage): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new StartError('Install Chromium, or set CHROMIUM to its path.');

  const browser = await chromium.launch({
    executablePath,
    args: ['--disable-background-networking'],
  });
  stage.atEnd(() => browser.close());

  return browser;
}

/** A phone that has never seen the site. */
export async function newPhone(browser: Browser): Promise<Page> {
  const context = await browser.newContext({
    viewport: { width: 360, height: 740 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    locale: 'es-MX',
    timezoneId: 'America/Mexico_City',
  });

  // The compiler of these scripts names each function by calling this, also in those sent to a page.
  await context.addInitScript('globalThis.__name = (named) => named');

  return context.newPage();
}

/** As someone who comes back: the browser knows who they are, and has no file cached. */
export async function signInOn(page: Page, url: string, { cookie }: Member): Promise<void> {
  const [name = '', value = ''] = cookie.split('=');
  const { data } = await (
    await fetchOk(`${url}/api/session`, { headers: { ...(await anonymousHeaders(url)), cookie } })
  ).json();
  const stored = { [`tequio:${DEMO_TENANT}:session`]: JSON.stringify({ user: data[0] }) };

  await page.context().addCookies([{ name, value, url }]);
  await page.addInitScript((items) => void Object.assign(localStorage, items), stored);
}

/** Makes it a cheap one, and with `isFar` gives it a poor connection too. */
export async function slowDown(page: Page, { isFar = false } = {}): Promise<void> {
  const devtools = await page.context().newCDPSession(page);

  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  if (!isFar) return;

  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: ROUND_TRIP_MS,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
}

/** The browser reports no response that is quicker than this. */
const QUICKEST_MS = 16;
const SETTLE_MS = 700;

/** From a tap or a key to the next paint, for the slowest of those that `act` makes. */
export async function responseTo(page: Page, act: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle((durationThreshold) => {
    const durations: number[] = [];
    const options = { type: 'event', durationThreshold };

    new PerformanceObserver((list) => {
      for (const entry of list.getEntries())
        if ('interactionId' in entry && entry.interactionId) durations.push(entry.duration);
    }).observe(options);

    return durations;
  }, QUICKEST_MS);

  await act();
  await page.waitForTimeout(SETTLE_MS);

  return Math.max(QUICKEST_MS, ...(await watch.jsonValue()));
}
