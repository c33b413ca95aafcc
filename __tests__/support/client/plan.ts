import type { Saga } from 'redux-saga';
import { all, call } from 'redux-saga/effects';
import { expectSaga } from 'redux-saga-test-plan';

import { openSocket } from '@/api/socket';
import { ApiError, isBuildGone, requestToken, send } from '@/api/transport';
import { rootReducer } from '@/store/root';
import { NO_SESSION } from '@/store/session';
import { watchToken } from '@/store/token';
import { switchLanguage } from '@/store/wording';

import { aUser, pageData, TOKEN } from './records';

const PLAN_MS = 10_000;

interface Transport {
  send?: (...request: Parameters<typeof send>) => unknown;
  openSocket?: (query: object) => unknown;
  requestToken?: () => unknown;
  isBuildGone?: () => boolean;
}

/** Sagas over the real reducer, for a signed-in person. Only the transport is provided. */
export function planOf(sagas: Saga[], transport: Transport, session: object = {}) {
  const provided = new Map([
    [send, transport.send],
    [openSocket, transport.openSocket],
    [isBuildGone, transport.isBuildGone],
    [requestToken, transport.requestToken ?? (() => TOKEN)],
  ]);

  const state = rootReducer(
    { page: pageData(), session: { ...NO_SESSION, user: aUser(), ...session } },
    { type: 'start' },
  );

  return expectSaga(function* () {
    yield all([watchToken, ...sagas].map((saga) => call(saga)));
  })
    .withReducer(rootReducer, state)
    .provide({
      // Always a promise, as on a network: a reply never comes in the tick of its request.
      call: ({ fn, args }, next) =>
        provided.has(fn) ? after(0).then(() => provided.get(fn)(...args)) : next(),
    });
}

/** Runs a plan on a fake clock, and gives the last state and every action that the sagas put. */
export async function replay(plan: ReturnType<typeof planOf>, ms = PLAN_MS) {
  await switchLanguage('es-MX', []);
  jest.useFakeTimers();

  const [{ storeState, allEffects }] = await Promise.all([
    plan.silentRun(ms),
    jest.runAllTimersAsync(),
  ]);
  const actions = allEffects
    .filter((effect) => effect?.type === 'PUT')
    .map(({ payload }) => payload.action);

  if (process.env.SHOW_ACTIONS) {
    process.stdout.write(`\n${expect.getState().currentTestName}\n`);
    for (const { type, payload } of actions)
      process.stdout.write(`  ${type} ${JSON.stringify(payload) ?? ''}\n`);
  }

  return { state: storeState, actions };
}

/** A reply that takes its time. */
export const after = (ms: number, reply?: unknown) =>
  new Promise((resolve) => setTimeout(resolve, ms, reply));

export const refused = (status: number, code: string, message = code) =>
  Promise.reject(new ApiError({ code, message, fields: {} }, status));

export const offline = () => Promise.reject(new ApiError({ code: 'network', fields: {} }));
