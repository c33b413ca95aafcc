import { useEffect, useEffectEvent } from 'react';

import type { Read } from '@/store/use-operation';
import { isFailure } from '@contract/failure';

/** Brings in what other devices have marked. */
const REFRESH_MS = 30_000;

/** A read whose data the device keeps. It refreshes by itself, and having no signal is no failure. */
export function useKeptRead<Data>(
  { failure, reload }: Read<void>,
  data: Data | undefined,
): Read<Data> {
  const refresh = useEffectEvent(() => {
    if (navigator.onLine && !document.hidden) reload();
  });

  useEffect(() => {
    const onChance = () => refresh();
    const timer = setInterval(onChance, REFRESH_MS);
    addEventListener('online', onChance);

    return () => {
      clearInterval(timer);
      removeEventListener('online', onChance);
    };
  }, []);

  return { data, reload, failure: data && isFailure(failure, 'network') ? undefined : failure };
}
