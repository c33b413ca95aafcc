import { unavailable } from '../refusal';

/** Lets callers use one thing in turn, in order of arrival. Each gets a function that ends its turn. */
export function takeTurns(timeoutMs: number): () => Promise<() => void> {
  const waiting = new Set<() => void>();
  let isTaken = false;

  function passOn(): void {
    const [next] = waiting;
    isTaken = next !== undefined;
    next?.();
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
      if (!isTaken) passOn();
    });
}
