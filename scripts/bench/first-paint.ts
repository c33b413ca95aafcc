import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

import type { Browser, Page } from '@playwright/test';

import { found } from '@server/refusal';

import { fillBank, PEOPLE } from './bank';
import { serveBarePage } from './bare-page/serve';
import { seedWith } from './database';
import { type Figure, figureOf } from './figures';
import { fetchOk } from './load';
import { newPhone, signInOn, slowDown, startBrowser } from './phone';
import { type Member, openSessions } from './sessions';
import type { Stage } from './stage';

const ROUNDS = 5;
const HELD_MS = 3000;
const CALL = /\/(api|oauth)\/(?!entity\/\d+\/(logo|icon|files))/;
const AT_MOST = { overBare: 1.3, shift: 0.05, callsInTurn: 2, signInKb: 180, homeKb: 210 };

/** Notes, in the page, when the element that makes a screen usable first appears. */
function watchFor(selector: string): void {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;

    performance.mark('usable');
    observer.disconnect();
  }).observe(document, { childList: true, subtree: true });
}

/** What the browser has recorded of its visit. It runs in the page. */
function readTimeline() {
  function recorded(type: string) {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type, buffered: true });

    return observer.takeRecords().map((entry) => entry.toJSON());
  }

  return {
    usable: performance.getEntriesByName('usable')[0]?.startTime ?? NaN,
    paint: Number(recorded('largest-contentful-paint').at(-1)?.startTime),
    shift: recorded('layout-shift').reduce((sum, { value }) => sum + value, 0),
    fetched: recorded('resource').map(({ name, startTime, responseEnd }) => ({
      address: String(name),
      start: Number(startTime),
      end: Number(responseEnd),
    })),
  };
}

type Visit = ReturnType<typeof readTimeline>;

async function visit(browser: Browser, url: string, usable: string, member?: Member) {
  const page: Page = await newPhone(browser);

  if (member) await signInOn(page, url, member);
  await page.addInitScript(watchFor, usable);
  await slowDown(page, { isFar: true });
  await page.goto(url);
  await page.locator(usable).first().waitFor();
  await page.waitForLoadState('networkidle');

  const timeline = await page.evaluate(readTimeline);
  await page.context().close();

  return timeline;
}

/**
 * The longest run of calls, each begun after the last had ended, up to that of the cards. Every call is
 * held back, so that only one that waited for another can begin after it.
 */
async function callsInTurn(browser: Browser, url: string, member: Member): Promise<number> {
  const page = await newPhone(browser);

  await signInOn(page, url, member);
  await page.route(CALL, (route) => sleep(HELD_MS).then(() => route.continue()));
  await page.goto(url);
  await page.locator('article').first().waitFor();

  const calls = (await page.evaluate(readTimeline)).fetched.filter(({ address }) =>
    CALL.test(address),
  );
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.context().close();

  const depthOf = (start: number): number =>
    1 + Math.max(0, ...calls.filter(({ end }) => end <= start).map((call) => depthOf(call.start)));

  return depthOf(found(calls.find(({ address }) => address.includes('allwithuser'))).start);
}

/** The script, style and wording that a screen had asked for by the time that it was usable. */
async function kilobytesOf({ fetched, usable }: Visit): Promise<number> {
  const files = fetched.filter(
    ({ address, start }) => start < usable && /\.(js|json|css)$/.test(address),
  );
  let bytes = 0;

  for (const address of new Set(files.map((file) => file.address)))
    bytes += gzipSync(await (await fetchOk(address)).arrayBuffer(), { level: 9 }).length;

  return bytes / 1000;
}

/** Sign-in and home, with nothing cached, on a slow processor and a poor connection. */
export async function firstPaint(stage: Stage): Promise<Figure[]> {
  const { storage, filled: members } = await seedWith(stage, async (tx) =>
    openSessions(tx, (await fillBank(tx, PEOPLE.usual)).personIds.slice(0, 1)),
  );
  const bareUrl = await serveBarePage(stage);
  const { url } = await stage.startDemo(storage);
  const browser = await startBrowser(stage);

  const rounds: Record<'bare' | 'sign-in' | 'home', Visit>[] = [];

  while (rounds.length < ROUNDS) {
    rounds.push({
      bare: await visit(browser, bareUrl, 'input'),
      'sign-in': await visit(browser, url, 'input[type=email]'),
      home: await visit(browser, url, 'article', members[0]),
    });
  }

  async function figuresOf(screen: 'sign-in' | 'home', atMostKb: number) {
    const visits = rounds.map((round) => round[screen]);
    const overBare = rounds.map((round) => round[screen].paint / round.bare.paint);

    return [
      figureOf(
        `${screen}, largest paint`,
        'ms',
        visits.map(({ paint }) => paint),
      ),
      figureOf(`${screen} ÷ bare`, '×', overBare, { atMost: AT_MOST.overBare }),
      figureOf(
        `${screen}, usable`,
        'ms',
        visits.map(({ usable }) => usable),
      ),
      figureOf(
        `${screen}, layout shift`,
        '',
        visits.map(({ shift }) => shift),
        { atMost: AT_MOST.shift },
      ),
      figureOf(`${screen}, script and style`, 'kB', await Promise.all(visits.map(kilobytesOf)), {
        atMost: atMostKb,
      }),
    ];
  }

  return [
    figureOf(
      'bare page, largest paint',
      'ms',
      rounds.map(({ bare }) => bare.paint),
    ),
    ...(await figuresOf('sign-in', AT_MOST.signInKb)),
    ...(await figuresOf('home', AT_MOST.homeKb)),
    figureOf(
      'calls in turn before cards',
      '',
      [await callsInTurn(browser, url, found(members[0]))],
      { atMost: AT_MOST.callsInTurn },
    ),
  ];
}
