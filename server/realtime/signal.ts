import { sql } from 'kysely';

import { atCommit } from '../db/database';
import type { Tx } from '../db/tx';
import type { Connection } from './connection';

/** A notification holds 8,000 bytes, which is room for this many ids of any size. */
const IDS_PER_NOTICE = 500;

export interface Audience {
  /** This process's sockets that the signal is about. There is at least one. */
  connections: Connection[];
  /** Absent when catching up, where anything may have changed. */
  ids?: number[];
  transact<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result>;
}

/**
 * Something that changed for some people, or in some rooms. It carries their ids alone, and each process
 * reads what its own sockets need. It is delivered again after notices were lost, so it must be harmless twice.
 */
export interface Signal {
  name: string;
  about: 'people' | 'rooms';
  /** Whether a socket that has just opened gets it too. */
  greets?: boolean;
  deliver(audience: Audience): Promise<void>;
}

export interface Notice {
  signal: string;
  tenantId: number;
  ids: number[];
}

/** Installations that share a database each have a schema, and so a channel, of their own. */
export const CHANNEL = sql<string>`'live_' || md5(current_schema())`;

/** Tells every server process, if and when this transaction commits. */
export function raise({ db, tenant }: Tx, signal: Signal, ids: number[]): void {
  for (let start = 0; start < ids.length; start += IDS_PER_NOTICE) {
    const notice: Notice = {
      signal: signal.name,
      tenantId: tenant.id,
      ids: ids.slice(start, start + IDS_PER_NOTICE),
    };

    atCommit(db, sql`select pg_notify(${CHANNEL}, ${sql.lit(JSON.stringify(notice))})`);
  }
}
