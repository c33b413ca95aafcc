import { call, put, type SagaGenerator, select } from 'typed-redux-saga';

import { ApiError, type RequestContext, send } from '@/api/transport';
import type { Endpoint } from '@contract/endpoint';
import { isFailure } from '@contract/failure';
import type { ErrorCode } from '@contract/problems';

import { trackProgress } from './progress';
import { selectLocale, selectTenant, selectUser } from './selectors';
import { sessionExpired } from './session';
import { authorize } from './token';

type CallOptions = Partial<
  Pick<RequestContext, 'idempotencyKey' | 'userId' | 'captcha' | 'reading'>
>;

export const isRefusal = (error: unknown, code: ErrorCode) =>
  error instanceof ApiError && isFailure(error.failure, code);

function* attempt<Input, Output>(
  endpoint: Endpoint<Input, Output>,
  input: Input,
  options: CallOptions & { authorization: string },
): SagaGenerator<Output> {
  const abort = new AbortController();
  const progress = endpoint.upload && (yield* trackProgress());

  const context: RequestContext = {
    entityId: (yield* select(selectTenant)).id,
    userId: (yield* select(selectUser))?.id,
    language: (yield* select(selectLocale)).slice(0, 2),
    signal: abort.signal,
    onProgress: progress?.onProgress,
    ...options,
  };

  try {
    return yield* call(send<Input, Output>, endpoint, input, context);
  } catch (error) {
    if (isRefusal(error, 'unauthenticated')) yield* put(sessionExpired());
    throw error;
  } finally {
    // Ends the request if this saga was cancelled, and does nothing once it has been answered.
    abort.abort();
    progress?.stop();
  }
}

/** Calls an endpoint with the headers of the current session. It throws an `ApiError` on failure. */
export function* callApi<Input, Output>(
  endpoint: Endpoint<Input, Output>,
  input: NoInfer<Input>,
  options: CallOptions = {},
): SagaGenerator<Output> {
  const authorization = yield* authorize();

  try {
    return yield* attempt(endpoint, input, { ...options, authorization });
  } catch (error) {
    if (!isRefusal(error, 'token_invalid')) throw error;

    // A call with a bad token is refused before it does anything, so even a write may go again.
    return yield* attempt(endpoint, input, {
      ...options,
      authorization: yield* authorize(authorization),
    });
  }
}
