import { useSyncExternalStore } from 'react';

function subscribe(onChange: () => void): () => void {
  addEventListener('online', onChange);
  addEventListener('offline', onChange);

  return () => {
    removeEventListener('online', onChange);
    removeEventListener('offline', onChange);
  };
}

/** False is certain. True only means that the device is on some network. */
export const useIsOnline = () => useSyncExternalStore(subscribe, () => navigator.onLine);
