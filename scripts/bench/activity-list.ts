import { fillBank, PEOPLE } from './bank';
import { seedWith } from './database';
import { type Figure, figureOf } from './figures';
import { DEMO_TENANT, signIn, startBare, warmedTimer } from './load';
import type { Stage } from './stage';

const LOAD = { warmUpRequests: 8000, roundSeconds: 2 };
const ROUNDS = 9;
const SHARE_ON_POSTGRES = 0.6;

/** The home page's list, signed in, beside a bare route. Rounds alternate, so both meet the same noise. */
export async function activityList(stage: Stage): Promise<Figure[]> {
  const { storage } = await seedWith(stage, (tx) => fillBank(tx, PEOPLE.usual));

  const copy = stage.twinOf(storage);
  const product = await stage.startDemo(storage);
  const bare = await startBare(stage, copy);

  const { id, headers } = await signIn(product.url, 'volunteer@demo.test');
  const query = new URLSearchParams({
    userId: id,
    include: 'locations,form.fields.options',
    'filter[entity_origin_id]': String(DEMO_TENANT),
    'filter[view_activities.status]': '1,2',
    'page[number]': '1',
  });

  const timeList = await warmedTimer(
    {
      url: `${product.url}/api/activity/allwithuser?${query}`,
      headers,
    },
    LOAD,
  );
  const timeBare = await warmedTimer({ url: `${bare.url}/${DEMO_TENANT}/activities` }, LOAD);

  const rounds: { list: number; bare: number }[] = [];
  while (rounds.length < ROUNDS) rounds.push({ list: await timeList(), bare: await timeBare() });

  return [
    figureOf(
      'activity list',
      'requests/s',
      rounds.map(({ list }) => list),
    ),
    figureOf(
      'bare route',
      'requests/s',
      rounds.map(({ bare }) => bare),
    ),
    figureOf(
      'list ÷ bare, by round',
      '×',
      rounds.map(({ list, bare }) => list / bare),
      storage.DATABASE_URL ? { atLeast: SHARE_ON_POSTGRES } : {},
    ),
  ];
}
