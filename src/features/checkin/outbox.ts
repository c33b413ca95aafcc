// A mark is on the device before anything else, and leaves it only once the server has answered for it.

import { createAction } from '@reduxjs/toolkit';
import { buffers, eventChannel } from 'redux-saga';
import {
  actionChannel,
  call,
  delay,
  flush,
  put,
  race,
  select,
  take,
  takeEvery,
} from 'typed-redux-saga';

import { ApiError } from '@/api/transport';
import { callApi } from '@/store/call-api';
import { unsentCounted } from '@/store/device';
import { failureIn } from '@/store/failures';
import { wentStale } from '@/store/requests';
import { selectSession } from '@/store/selectors';
import { signedIn } from '@/store/session';
import { failureText } from '@/ui/format';
import { checkinApi, type Receipt } from '@contract/api/checkin';
import { MAX_MARKS_SENT } from '@contract/rules/checkin';

import { type Queued, withReceipt } from './lines';
import {
  marksAccepted,
  marksDismissed,
  marksMade,
  marksRefused,
  marksRestored,
  selectUnsent,
} from './slice';
import { keptMarks, keptRolls, onDevice } from './storage';

/** A phone can be on a network that leads nowhere, and then no event tells when that ends. */
export const RETRY_MS = 15_000;

/** The statuses that sending again would not change. */
const FINAL = [400, 403, 404, 409, 413, 422];

/** There is something new to send, or a new reason to think that it will get through. */
export const sendingPrompted = createAction('checkin/sendingPrompted');

const keep = (marks: Queued[]) =>
  onDevice(() =>
    Promise.all(marks.map((each) => keptMarks.keep(each.ownerId, each.mark.key, each))),
  );

const drop = (marks: Queued[]) =>
  onDevice(() => Promise.all(marks.map(({ ownerId, mark }) => keptMarks.drop(ownerId, mark.key))));

function* refuse(marks: Queued[]) {
  if (marks.length === 0) return;

  yield* keep(marks);
  yield* put(marksRefused(marks));
}

function* settle({ ownerId, slotId }: Queued, batch: Queued[], receipt: Receipt) {
  const reasons = new Map(receipt.refused.map(({ key, message }) => [key, message]));

  // The copy first: a reload in between must not show these people as unmarked.
  yield* onDevice(async () => {
    const roll = await keptRolls.recall(ownerId, String(slotId));

    if (roll) await keptRolls.keep(ownerId, String(slotId), withReceipt(roll, receipt));
  });

  yield* drop(batch.filter(({ mark }) => !reasons.has(mark.key)));
  yield* put(marksAccepted({ ...receipt, slotId }));
  yield* put(wentStale(['attendance', 'hours']));

  yield* refuse(
    batch
      .filter(({ mark }) => reasons.has(mark.key))
      .map((queued) => ({ ...queued, refusal: reasons.get(queued.mark.key) })),
  );
}

/** Sends batch after batch, oldest first, until none is left or one gets no answer. */
function* sendUnsent() {
  while (true) {
    const unsent = yield* select(selectUnsent);
    const [first] = unsent;
    if (!first) return;

    const batch = unsent.filter(({ slotId }) => slotId === first.slotId).slice(0, MAX_MARKS_SENT);

    try {
      // The server knows each mark by its key, so a reply that was lost costs nothing but the retry.
      const { data } = yield* callApi(checkinApi.mark, {
        id: first.slotId,
        marks: batch.map(({ mark }) => mark),
      });

      yield* settle(first, batch, data);
    } catch (error) {
      const refusal = failureText(yield* failureIn(error));
      if (!(error instanceof ApiError && FINAL.includes(error.status ?? 0))) return;

      yield* refuse(batch.map((queued) => ({ ...queued, refusal })));
    }
  }
}

export function* sendMarks() {
  const prompts = yield* actionChannel([sendingPrompted, signedIn], buffers.sliding(1));

  while (true) {
    yield* flush(prompts);
    const { user, isExpired } = yield* select(selectSession);

    if (user) {
      // Every time, since another tab may have been closed on marks of its own.
      yield* put(marksRestored((yield* onDevice(() => keptMarks.all(user.id))) ?? []));

      if (!isExpired) yield* call(sendUnsent);
    }

    if ((yield* select(selectUnsent)).length === 0) yield* take(prompts);
    else yield* race([take(prompts), delay(RETRY_MS)]);
  }
}

export function* storeMarks() {
  yield* takeEvery(marksMade, function* ({ payload }) {
    yield* keep(payload);
    yield* put(sendingPrompted());
  });

  yield* takeEvery(marksDismissed, ({ payload }) => drop(payload));

  // Sign-out warns of these.
  yield* takeEvery([marksMade, marksRestored, marksAccepted, marksRefused], function* () {
    yield* put(unsentCounted((yield* select(selectUnsent)).length));
  });
}

export function* watchSignal() {
  const returns = eventChannel<Event>((emit) => {
    addEventListener('online', emit);

    return () => removeEventListener('online', emit);
  });

  try {
    while (true) {
      yield* take(returns);
      yield* put(sendingPrompted());
    }
  } finally {
    returns.close();
  }
}
