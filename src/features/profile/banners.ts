import type { Action } from '@reduxjs/toolkit';
import { delay, put, race, take, takeEvery } from 'typed-redux-saga';

import { bannerHidden, bannerShown, type CardName } from './slice';

const LONG_MS = 5000;
const BRIEF_MS = 2000;

/** The cards whose banner is brief, and goes by itself after a failure too. */
export const isBrief = (card: CardName) => ['skills', 'interests', 'custom'].includes(card);

function* hideInTime({ payload: { card } }: ReturnType<typeof bannerShown>) {
  const { hasElapsed } = yield* race({
    hasElapsed: delay(isBrief(card) ? BRIEF_MS : LONG_MS),
    // Each save hides the banner of the one before, whose timer must not cut the next one short.
    hidden: take((action: Action) => bannerHidden.match(action) && action.payload === card),
  });

  if (hasElapsed) yield* put(bannerHidden(card));
}

export function* watchBanners() {
  yield* takeEvery(bannerShown, hideInTime);
}
