import { buffers, channel } from 'redux-saga';
import { fork, put, take } from 'typed-redux-saga';

import { progressed } from './requests';

/** Turns the progress callbacks of an upload into actions, until `stop` is called. */
export function* trackProgress() {
  const shares = channel<number>(buffers.sliding(1));

  yield* put(progressed(0));
  yield* fork(function* () {
    while (true) yield* put(progressed(yield* take(shares)));
  });

  return { onProgress: (share: number) => shares.put(share), stop: () => shares.close() };
}
