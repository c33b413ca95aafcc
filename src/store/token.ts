import { createAction } from '@reduxjs/toolkit';
import { call, put, race, select, take, takeLeading } from 'typed-redux-saga';

import { ApiError, requestToken } from '@/api/transport';
import { type Failure, failureOf } from '@contract/failure';

import { selectSession } from './selectors';
import { tokenReceived } from './session';

/** A token this close to its end could expire on the way. */
const EXPIRY_MARGIN_MS = 30_000;

const tokenNeeded = createAction('session/tokenNeeded');
const tokenFailed = createAction<Failure>('session/tokenFailed');

function* renewToken() {
  try {
    const { token_type, access_token, expires_in } = yield* call(requestToken);

    yield* put(
      tokenReceived({
        authorization: `${token_type} ${access_token}`,
        expiresAt: Date.now() + expires_in * 1000 - EXPIRY_MARGIN_MS,
      }),
    );
  } catch (error) {
    // Only logged: each call that was waiting shows its own failure.
    console.warn('Could not get an access token.', error);
    yield* put(tokenFailed(error instanceof ApiError ? error.failure : failureOf('unexpected')));
  }
}

/** However many calls need a token at once, one request fetches it. */
export function* watchToken() {
  yield* takeLeading(tokenNeeded, renewToken);
}

/** A live `Authorization` header, other than one that the server has just refused. */
export function* authorize(refused?: string) {
  const { token } = yield* select(selectSession);
  if (token && token.expiresAt > Date.now() && token.authorization !== refused)
    return token.authorization;

  yield* put(tokenNeeded());
  const { received, failed } = yield* race({
    received: take(tokenReceived),
    failed: take(tokenFailed),
  });

  if (!received) throw new ApiError(failed?.payload ?? failureOf('unexpected'));

  return received.payload.authorization;
}
