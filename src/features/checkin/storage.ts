import { call, put, type SagaGenerator } from 'typed-redux-saga';

import { copies, outbox } from '@/api/shelf';
import type { Roll } from '@contract/api/checkin';

import type { Queued } from './lines';
import { type Passes, storageFailed } from './slice';

export const keptMarks = outbox<Queued>('marks');
export const keptRolls = copies<Roll>('rolls');
export const keptPasses = copies<Passes>('passes');

/** Where the browser forbids storage, everything goes on in memory and the screen says so. */
export function* onDevice<Result>(work: () => Promise<Result>): SagaGenerator<Result | undefined> {
  try {
    return yield* call(work);
  } catch {
    yield* put(storageFailed());

    return undefined;
  }
}
