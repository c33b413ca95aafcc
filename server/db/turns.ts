import { unavailable } from '../refusal';

/** Lets callers use one thing in order of arrival, `atOnce` at a time. Each gets a function that ends its turn. */
export function takeTurns(timeoutMs: number, atOnce = 1): () => Promise<() => void> {
  const waiting = new Set<() => void>();
  let taken = 0;

  function passOn(): void {
    const [next] = waiting;

    if (next) next();
    else taken -= 1;
  }

  // The embedded engine answers without I/O, so an unbroken queue would starve the event loop.
  const endTurn = () => void setImmediate(passOn);

  return () =>
    new Promise((resolve, reject) => {
      const timeout = setTimeout(() => {
        waiting.delete(begin);
        reject(unavailable('busy'));
      }, timeoutMs);

      function begin(): void {
        clearTimeout(timeout);
        waiting.delete(begin);
        resolve(endTurn);
      }

      waiting.add(begin);
      if (taken === atOnce) return;

      taken += 1;
      passOn();
    });
}
