import type { Saga } from 'redux-saga';

import type { Namespace } from '@i18n/namespaces';

/** What must be running and loaded before a feature's components render. */
export interface Feature {
  sagas: Saga[];
  namespaces: Namespace[];
}

export const watchersOf = (operations: Record<string, { watcher: Saga }>): Saga[] =>
  Object.values(operations).map(({ watcher }) => watcher);
