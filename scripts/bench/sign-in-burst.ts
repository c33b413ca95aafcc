import { setTimeout as sleep } from 'node:timers/promises';

import { HEADERS } from '@contract/endpoint';
import { DEMO_PASSWORD } from '@server/demo/people';

import { type Figure, figureOf, timed } from './figures';
import { fetchOk, signIn } from './load';
import type { Stage } from './stage';

const SIGN_INS = 50;
const BURSTS = 5;
const WARM_UP_REQUESTS = 300;
const IDLE_MS = 1000;

/** Beyond a second, someone who is already working would take the server for stuck. */
const WORST_WAIT_MS = 1000;

// A demo tenant has 40 of these accounts, so a burst draws on several tenants.
const TENANTS = [3612, 4100, 5200, 6911, 7300];

const ACCOUNTS = TENANTS.flatMap((tenant) =>
  Array.from({ length: SIGN_INS / TENANTS.length }, (_, index) => ({
    tenant,
    email: `volunteer${String(index + 1).padStart(2, '0')}@demo.test`,
  })),
);

/** How long each of the requests takes that are made, one after another, while something lasts. */
async function latenciesDuring(
  lasting: Promise<unknown>,
  request: () => Promise<unknown>,
): Promise<number[]> {
  const latencies: number[] = [];
  let isOver = false;

  async function keepAsking(): Promise<void> {
    while (!isOver) latencies.push((await timed(request)).ms);
  }

  await Promise.all([lasting.finally(() => (isOver = true)), keepAsking()]);

  return latencies;
}

/** One signed-in person's requests, with the server idle and while 50 others sign in at once. */
export async function signInBurst(stage: Stage): Promise<Figure[]> {
  const { url } = await stage.startDemo(await stage.emptyStorage());
  const { id, headers } = await signIn(url, 'volunteer@demo.test');

  const browse = async () =>
    (await fetchOk(`${url}/api/activity/allwithuser?userId=${id}`, { headers })).text();

  const signEveryoneIn = () =>
    Promise.all(
      ACCOUNTS.map(({ email, tenant }) =>
        fetchOk(`${url}/api/login`, {
          method: 'POST',
          headers: {
            authorization: headers.authorization,
            [HEADERS.entity]: String(tenant),
            'content-type': 'application/json',
          },
          body: JSON.stringify({ email, password: DEMO_PASSWORD }),
        }).then((response) => response.text()),
      ),
    );

  for (let count = 0; count < WARM_UP_REQUESTS; count += 1) await browse();

  const rounds: { idle: number[]; busy: number[]; burst: number }[] = [];

  while (rounds.length < BURSTS) {
    const idle = await latenciesDuring(sleep(IDLE_MS), browse);
    const burst = timed(signEveryoneIn);

    rounds.push({ idle, busy: await latenciesDuring(burst, browse), burst: (await burst).ms });
  }

  return [
    figureOf(
      'list, idle',
      'ms',
      rounds.flatMap(({ idle }) => idle),
    ),
    figureOf(
      'list, during a burst',
      'ms',
      rounds.flatMap(({ busy }) => busy),
    ),
    figureOf(
      'its worst wait, by burst',
      'ms',
      rounds.map(({ busy }) => Math.max(...busy)),
      { atMost: WORST_WAIT_MS },
    ),
    figureOf(
      `all ${SIGN_INS} sign-ins`,
      'ms',
      rounds.map(({ burst }) => burst),
    ),
  ];
}
