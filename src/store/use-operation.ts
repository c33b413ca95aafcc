import { useEffect, useEffectEvent, useState } from 'react';
import { useDispatch } from 'react-redux';

import { type Failure, failureOf, type Outcome } from '@contract/failure';

import { useAppSelector, useAppStore } from './hooks';
import type { Operation } from './operation';
import type { RootState } from './root';
import { selectRequest } from './selectors';

export interface Read<Data> {
  /** The last result for this input. It stays while a fresh one loads. */
  data: Data | undefined;
  failure: Failure | undefined;
  reload(): void;
}

function versionOf({ requests }: RootState, operationName: string): number | undefined {
  return Object.entries(requests.versions).find(([area]) =>
    operationName.startsWith(`${area}/`),
  )?.[1];
}

/** Reads when the component appears, when its input changes and when a write makes its area stale. */
export function useRead<Input, Output>(
  operation: Operation<Input, Output>,
  input: NoInfer<Input>,
): Read<Output> {
  const dispatch = useDispatch();
  const store = useAppStore();

  const key = operation.keyOf(input);
  const question = JSON.stringify(input);
  const request = useAppSelector((state) => selectRequest(state, key));
  const version = useAppSelector((state) => versionOf(state, operation.name));
  const isExpired = useAppSelector((state) => state.session.isExpired);
  const isForgotten = request === undefined;

  const reload = () => void dispatch(operation.requested(input));
  const load = useEffectEvent(reload);

  useEffect(() => {
    if (!isExpired) load();
  }, [key, question, version, isExpired]);

  // The cache is bounded, and may drop an entry that has long been on screen.
  useEffect(() => {
    if (isForgotten && !selectRequest(store.getState(), key)) load();
  }, [isForgotten, key, store]);

  return { data: operation.resultOf(request), failure: request?.failure, reload };
}

/** A read without what the cache held beforehand, for a form, which takes its values only once. */
export function useFirstFresh<Data>(read: Read<Data>): Read<Data> {
  const [cached] = useState(read.data);

  return read.data === cached ? { ...read, data: undefined } : read;
}

/** Dispatches a request and learns its outcome from the store, so that no action carries a callback. */
export function useSubmit<Input, Output>(
  operation: Operation<Input, Output>,
): (input: Input) => Promise<Outcome<Output>> {
  const store = useAppStore();

  return (input) =>
    new Promise((resolve) => {
      const unsubscribe = store.subscribe(() => {
        const request = selectRequest(store.getState(), operation.keyOf(input));
        if (request?.status === 'pending') return;

        unsubscribe();
        const value = request?.status === 'succeeded' ? operation.resultOf(request) : undefined;

        resolve(
          value === undefined
            ? { ok: false, failure: request?.failure ?? failureOf('unexpected') }
            : { ok: true, value },
        );
      });

      store.dispatch(operation.requested(input));
    });
}
