import type { Page } from '@playwright/test';

import { found } from '@server/refusal';

import { fillBank, PEOPLE } from './bank';
import { serveBarePage } from './bare-page/serve';
import { seedWith } from './database';
import { type Figure, figureOf } from './figures';
import { newPhone, responseTo, signInOn, slowDown, startBrowser } from './phone';
import { openSessions } from './sessions';
import type { Stage } from './stage';

const ROUNDS = 5;
const AT_MOST_MS = 200;
const KEY_MS = 150;

interface Gesture {
  /** Where it starts, freshly loaded. */
  at: string;
  isAdmin?: boolean;
  /** What comes first, and is not timed. */
  after?(page: Page): Promise<unknown>;
  act(page: Page): Promise<unknown>;
}

const tap = (role: 'button' | 'link' | 'checkbox', name?: RegExp) => (page: Page) =>
  page.getByRole(role, { name }).first().tap();

const type = (selector: string, text: string) => (page: Page) =>
  page.locator(selector).first().pressSequentially(text, { delay: KEY_MS });

const openHoursForm = tap('button', /Registrar horas/);

const gesturesIn = (roomId: number): Record<string, Gesture> => ({
  'search on home': { at: '/', act: type('input[type=search]', 'lectura') },
  'open an activity': { at: '/', act: (page) => page.locator('article a').first().tap() },
  'open the application': { at: '/', act: tap('button', /Postular/) },
  'open the account menu': { at: '/', act: tap('button', /Mi cuenta/) },
  'open the hours form': { at: '/horas', act: openHoursForm },
  'type in the hours form': { at: '/horas', after: openHoursForm, act: type('textarea', 'Sembré') },
  'type in a chat': { at: `/chat/${roomId}`, act: type('main form :is(input, textarea)', 'Hola') },
  'type in the editor': {
    at: '/admin/activities/new',
    isAdmin: true,
    act: type('[name=title]', 'Taller'),
  },
  'tick a row of hours': { at: '/admin/hours', isAdmin: true, act: tap('checkbox') },
});

/** From a tap or a key to the next paint, on a slow processor. */
export async function taps(stage: Stage): Promise<Figure[]> {
  const { storage, filled } = await seedWith(stage, async (tx) => {
    const { personIds, activityIds } = await fillBank(tx, PEOPLE.usual);
    const { id } = await tx.db
      .selectFrom('people')
      .select('id')
      .where('email', '=', 'admin@demo.test')
      .executeTakeFirstOrThrow();

    return {
      roomId: found(activityIds[0]),
      members: await openSessions(tx, [found(personIds[0]), id]),
    };
  });

  const bareUrl = await serveBarePage(stage);
  const { url } = await stage.startDemo(storage);
  const browser = await startBrowser(stage);

  async function time(name: string, origin: string, { at, isAdmin, after, act }: Gesture) {
    const page = await newPhone(browser);
    const times: number[] = [];

    if (origin === url) await signInOn(page, url, found(filled.members[isAdmin ? 1 : 0]));
    await slowDown(page);

    while (times.length < ROUNDS) {
      await page.goto(origin + at, { waitUntil: 'networkidle' });
      await after?.(page);
      times.push(await responseTo(page, () => act(page)));
    }

    await page.context().close();

    return figureOf(name, 'ms', times, origin === url ? { atMost: AT_MOST_MS } : {});
  }

  const figures = [
    await time('type on the bare page', bareUrl, { at: '/', act: type('input', 'ana') }),
  ];

  for (const [name, gesture] of Object.entries(gesturesIn(filled.roomId)))
    figures.push(await time(name, url, gesture));

  return figures;
}
