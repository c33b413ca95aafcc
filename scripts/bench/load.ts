import { setTimeout as sleep } from 'node:timers/promises';

import autocannon from 'autocannon';

import { HEADERS, WEB_CLIENT } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import { DEMO_PASSWORD } from '@server/demo/people';

import type { Stage, Storage } from './stage';

export const DEMO_TENANT = 3612;

const POLL_MS = 100;
const CONNECTIONS = 10;

interface Call {
  url: string;
  headers?: Record<string, string>;
}

export async function fetchOk(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);

  return response;
}

export async function anonymousHeaders(origin: string) {
  const grant = await fetchOk(`${origin}/oauth/token`, {
    method: 'POST',
    body: new URLSearchParams(WEB_CLIENT),
  });

  return {
    authorization: `Bearer ${(await grant.json()).access_token}`,
    [HEADERS.entity]: String(DEMO_TENANT),
  };
}

/** Signs a demo account in, and returns its id and the headers that its browser would send. */
export async function signIn(origin: string, email: string) {
  const anonymous = await anonymousHeaders(origin);

  const login = await fetchOk(`${origin}/api/login`, {
    method: 'POST',
    headers: { ...anonymous, 'content-type': 'application/json' },
    body: JSON.stringify({ email, password: DEMO_PASSWORD }),
  });

  const id = String((await login.json()).data[0].id);
  const cookie = login.headers
    .getSetCookie()
    .map((each) => each.split(';')[0])
    .join('; ');

  return { id, headers: { ...anonymous, cookie, [HEADERS.user]: id } };
}

/** Requests a second under load. A single reply that differs from `expectBody` voids the measure. */
async function rateOf(
  call: Call,
  expectBody: string,
  length: { duration: number } | { amount: number },
): Promise<number> {
  const result = await autocannon({ ...call, ...length, expectBody, connections: CONNECTIONS });

  const faults = result.errors + result.non2xx + result.mismatches;
  if (faults > 0) throw new Error(`${faults} replies from ${call.url} were wrong or missing.`);

  return result['2xx'] / result.duration;
}

/** Warms a call up, and returns the function that times a round of it. */
export async function warmedTimer(
  call: Call,
  { warmUpRequests, roundSeconds }: { warmUpRequests: number; roundSeconds: number },
): Promise<() => Promise<number>> {
  const body = await (await fetchOk(call.url, call)).text();
  if (JSON.parse(body).data.length !== PAGE_SIZES.cards)
    throw new Error(`${call.url} did not answer a full page.`);

  // By count, not time: the compiler optimises code after a number of calls, however slowly they come.
  await rateOf(call, body, { amount: warmUpRequests });

  return () => rateOf(call, body, { duration: roundSeconds });
}

export const startBare = (stage: Stage, storage: Storage) =>
  stage.startServer(['--import', 'tsx', require.resolve('./bare-server')], storage);

/** The longest that someone waits for the activity list until some work ends. */
export async function longestWait(
  url: string,
  headers: Record<string, string>,
  work: Promise<unknown>,
) {
  const done = work.then(() => true);
  let longest = 0;

  do {
    const start = performance.now();
    const reply = await fetch(`${url}/api/activity/allwithuser`, { headers });
    await reply.arrayBuffer();

    longest = Math.max(longest, reply.ok ? performance.now() - start : Infinity);
  } while (!(await Promise.race([done, sleep(POLL_MS, false)])));

  return longest;
}
