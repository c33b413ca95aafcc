import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './operations';
import { sendMarks, storeMarks, watchSignal } from './outbox';
import { keepPassesFresh, loadPasses, loadRoll } from './reads';

export const outboxFeature: Feature = {
  sagas: [storeMarks, sendMarks, watchSignal],
  namespaces: ['checkin'],
};

export const passesFeature: Feature = {
  sagas: [loadPasses.watcher, keepPassesFresh],
  namespaces: ['checkin'],
};

export const rollFeature: Feature = {
  sagas: watchersOf({ ...operations, loadRoll }),
  // `offline` words the warning about unsent marks, which opens without a signal.
  namespaces: ['checkin', 'attendance', 'offline'],
};
