import { Suspense, useEffect, useState } from 'react';

import { startWorker } from '@/api/worker';
import { useViewer } from '@/store/hooks';

import { ErrorBoundary } from './ErrorBoundary';
import { lazyWithFeatures } from './lazy';

/** The screen that was asked for gets the connection first. */
const HEAD_START_MS = 1500;

const Offline = lazyWithFeatures(() => import('@/pages/Offline'));

/** What keeps the app working without a signal, whichever page is open. */
export function Background() {
  const isSignedIn = useViewer() !== null;
  const [isStarted, setIsStarted] = useState(false);

  useEffect(() => {
    if (!isSignedIn) return undefined;

    const timer = setTimeout(() => startWorker().then(() => setIsStarted(true)), HEAD_START_MS);

    return () => clearTimeout(timer);
  }, [isSignedIn]);

  return (
    <ErrorBoundary fallback={() => null} onError={console.warn}>
      <Suspense>{isStarted && isSignedIn && <Offline />}</Suspense>
    </ErrorBoundary>
  );
}
