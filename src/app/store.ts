import { configureStore, isPlain } from '@reduxjs/toolkit';
import createSagaMiddleware, { type Saga } from 'redux-saga';
import { call, delay, put, race, take } from 'typed-redux-saga';

import { crashed } from '@/store/crashes';
import type { Feature } from '@/store/feature';
import { rootReducer } from '@/store/root';
import { selectLocale, selectTenant } from '@/store/selectors';
import { type SessionState, signedOut } from '@/store/session';
import { loadWording } from '@/store/wording';
import type { PageData } from '@contract/page';

const RESTART_DELAY_MS = 1000;

/** Each saga is a root task of its own: a crash ends no other, and sign-out cancels its work. */
function* supervise(saga: Saga) {
  while (true) {
    try {
      const { hasEnded } = yield* race({
        hasEnded: call(function* () {
          yield* call(saga);
          return true;
        }),
        signedOut: take(signedOut),
      });

      if (hasEnded) return;
    } catch (error) {
      yield* put(crashed(error));
      yield* delay(RESTART_DELAY_MS);
    }
  }
}

export function createAppStore(page: PageData, session: SessionState) {
  const sagaMiddleware = createSagaMiddleware();
  const running = new Set<Saga>();

  const store = configureStore({
    reducer: rootReducer,
    preloadedState: { page, session },
    middleware: (defaults) =>
      defaults({
        thunk: false,
        serializableCheck: {
          isSerializable: (value: unknown) => isPlain(value) || value instanceof Blob,
        },
      }).concat(sagaMiddleware),
    devTools: process.env.NODE_ENV !== 'production',
  });

  /** Starts what features need. An action dispatched before its watcher runs would be lost. */
  async function install(features: Feature[]): Promise<void> {
    for (const saga of features.flatMap(({ sagas }) => sagas)) {
      if (!running.has(saga)) sagaMiddleware.run(supervise, saga);
      running.add(saga);
    }

    const state = store.getState();
    const namespaces = features.flatMap((feature) => feature.namespaces);

    await loadWording(selectLocale(state), selectTenant(state).wording, namespaces);
  }

  return { store, install };
}

export type AppStore = ReturnType<typeof createAppStore>;
