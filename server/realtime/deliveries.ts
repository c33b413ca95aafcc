import type { FastifyBaseLogger } from 'fastify';

import { CLOSE_CODES } from '@contract/socket';

import type { InTenant } from '../db/tx';
import type { Connection } from './connection';
import type { Signal } from './signal';

interface Batch {
  connections: Set<Connection>;
  /** Absent once anything may have changed. */
  ids: Set<number> | undefined;
}

/**
 * Delivers signals one after another, so that an older reading never overtakes a newer one. A signal
 * that finds its like still waiting joins it, so the busier the server, the less each one costs.
 */
export function createDeliveries(inTenant: InTenant, log: FastifyBaseLogger) {
  const waiting = new Map<string, Batch>();
  let last = Promise.resolve();

  async function send(signal: Signal, tenantId: number, { connections, ids }: Batch) {
    try {
      await signal.deliver({
        connections: [...connections],
        ids: ids && [...ids],
        transact: (work) => inTenant(tenantId, work),
      });
    } catch (err) {
      log.error({ err, signal: signal.name }, 'A signal could not be delivered');

      // They would never know what they missed. Reconnecting makes them ask.
      for (const connection of connections) connection.close(CLOSE_CODES.renew);
    }
  }

  function batchOf(signal: Signal, tenantId: number): Batch {
    const key = `${signal.name} ${tenantId}`;
    const known = waiting.get(key);
    if (known) return known;

    const batch: Batch = { connections: new Set(), ids: new Set() };
    waiting.set(key, batch);

    last = last.then(() => {
      waiting.delete(key);

      return send(signal, tenantId, batch);
    });

    return batch;
  }

  function deliver(signal: Signal, tenantId: number, connections: Connection[], ids?: number[]) {
    if (connections.length === 0) return;

    const batch = batchOf(signal, tenantId);

    for (const connection of connections) batch.connections.add(connection);

    if (ids) for (const id of ids) batch.ids?.add(id);
    else batch.ids = undefined;
  }

  return { deliver, settled: () => last };
}
