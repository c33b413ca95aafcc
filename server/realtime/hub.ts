import type { FastifyBaseLogger } from 'fastify';

import { inTenantOf } from '../db/tx';
import type { Services } from '../http/services';
import type { Connection } from './connection';
import { createDeliveries } from './deliveries';
import { CHANNEL, type Notice, type Signal } from './signal';

const HEARTBEAT_MS = 30_000;

export interface Hub {
  /** Keeps a connection up to date, until the function that it returns is called. */
  add(connection: Connection): () => void;
  close(): Promise<void>;
}

/** The sockets of this process, and the signals that reach them from every process. */
export async function openHub(
  { database, clock }: Services,
  signals: Signal[],
  log: FastifyBaseLogger,
): Promise<Hub> {
  const byTenant = new Map<number, Set<Connection>>();

  const { deliver, settled } = createDeliveries(inTenantOf(database, clock), log);

  function catchUp(): void {
    for (const [tenantId, connections] of byTenant) {
      for (const signal of signals) deliver(signal, tenantId, [...connections]);
    }
  }

  function onNotice(payload: string): void {
    const { signal: name, tenantId, ids }: Notice = JSON.parse(payload);
    const signal = signals.find((each) => each.name === name);
    if (!signal) return;

    const named = new Set(ids);
    const isConcerned = ({ identity, rooms }: Connection) =>
      signal.about === 'people' ? named.has(identity.personId) : ids.some((id) => rooms.has(id));

    deliver(signal, tenantId, [...(byTenant.get(tenantId) ?? [])].filter(isConcerned), ids);
  }

  const { channel } = await database.transact(null, (db) =>
    db.selectNoFrom(CHANNEL.as('channel')).executeTakeFirstOrThrow(),
  );

  const stopListening = await database.listen(channel, {
    onNotice,
    onResumed: catchUp,
  });

  const heartbeat = setInterval(() => {
    for (const connections of byTenant.values()) connections.forEach((each) => each.checkPulse());
  }, HEARTBEAT_MS).unref();

  return {
    add(connection) {
      const { tenantId } = connection.identity;
      const connections = byTenant.get(tenantId) ?? new Set();

      byTenant.set(tenantId, connections.add(connection));
      for (const signal of signals) if (signal.greets) deliver(signal, tenantId, [connection]);

      return () => void connections.delete(connection);
    },

    async close() {
      clearInterval(heartbeat);
      await stopListening();
      await settled();
    },
  };
}
