// A weak signal takes long to fail, so each read shows the device's copy first.

import { call, debounce, put, race, select, take } from 'typed-redux-saga';

import { ApiError } from '@/api/transport';
import { callApi } from '@/store/call-api';
import { operation } from '@/store/operation';
import { makesStale } from '@/store/requests';
import { selectUser } from '@/store/selectors';
import { signedIn } from '@/store/session';
import { checkinApi } from '@contract/api/checkin';

import { marksAccepted, passesFound, rollFound, rollLost, selectCheckin } from './slice';
import { keptPasses, keptRolls, onDevice } from './storage';

const PASSES_KEY = 'next';
const SETTLE_MS = 500;

/** The list is gone, or no longer this person's to keep. */
const LOST = [403, 404];

export const loadPasses = operation(
  'checkin/passes',
  function* (input: object) {
    const user = yield* select(selectUser);
    if (!user) return;

    const copy = yield* onDevice(() => keptPasses.recall(user.id, PASSES_KEY));
    if (copy && !(yield* select(selectCheckin)).passes) yield* put(passesFound(copy));

    const { data } = yield* callApi(checkinApi.passes, input);
    yield* onDevice(() => keptPasses.keep(user.id, PASSES_KEY, data));
    yield* put(passesFound(data));
  },
  { kind: 'read', caches: false },
);

/** So that passes are on the device without their page having been opened. */
export function* keepPassesFresh() {
  function* refresh() {
    if (yield* select(selectUser)) yield* put(loadPasses.requested({}));
  }

  yield* debounce(SETTLE_MS, [signedIn, makesStale('applications')], refresh);
  yield* refresh();
}

/** A list that was read before some marks were accepted would take them off the screen, so it is read again. */
function* fetchRoll(id: number) {
  while (true) {
    const { reply } = yield* race({
      reply: call(() => callApi(checkinApi.roll, { id })),
      overtaken: take(marksAccepted),
    });

    if (reply) return reply.data;
  }
}

export const loadRoll = operation(
  'checkin/roll',
  function* ({ id }: { id: number }) {
    const user = yield* select(selectUser);
    if (!user) return;

    const key = String(id);

    if (!(yield* select(selectCheckin)).rolls[id]) {
      const copy = yield* onDevice(() => keptRolls.recall(user.id, key));
      if (copy) yield* put(rollFound(copy));
    }

    try {
      const roll = yield* fetchRoll(id);

      yield* put(rollFound(roll));
      yield* onDevice(() => keptRolls.keep(user.id, key, roll));
    } catch (error) {
      if (error instanceof ApiError && LOST.includes(error.status ?? 0)) {
        yield* put(rollLost(id));
        yield* onDevice(() => keptRolls.drop(user.id, key));
      }

      throw error;
    }
  },
  { kind: 'read', caches: false },
);
