import { WORKER_PATH } from '@contract/page';

/** Resolves once the service worker runs, or at once where there can be none. */
export async function startWorker(): Promise<void> {
  if (process.env.NODE_ENV !== 'production' || !('serviceWorker' in navigator)) return;

  try {
    await navigator.serviceWorker.register(WORKER_PATH);
    const { active } = await navigator.serviceWorker.ready;

    if (!navigator.serviceWorker.controller) {
      await new Promise((resolve) => {
        navigator.serviceWorker.addEventListener('controllerchange', resolve);
        // After a forced reload no worker ever takes the page over.
        setTimeout(resolve, 2000);
      });
    }

    // What was loaded before the worker ran never passed through it.
    const loaded = performance
      .getEntriesByType('resource')
      .map(({ name }) => name)
      .filter((address) => /\/assets\/|\/logo/.test(address));

    active?.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache: ['/', ...loaded] } });
  } catch (error) {
    console.warn('Could not start the service worker.', error);
  }
}
