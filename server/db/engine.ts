import pg from 'pg';

/** A connection that is the caller's alone until it is released. */
export interface Lease {
  client: pg.ClientBase;
  release(): void;
}

export interface Listener {
  onNotice(payload: string): void;
  /** The connection was lost and is back. Whatever was notified meanwhile is gone. */
  onResumed(): void;
}

export type HeldName = 'queue-install' | 'backup';

/** Where connections come from: a PostgreSQL server, or the embedded PGlite. */
export interface Engine {
  lease(): Promise<Lease>;
  /** Hears a channel's NOTIFY, until the function that it returns is called. */
  listen(channel: string, listener: Listener): Promise<() => Promise<void>>;
  /** Waits until no process holds this name, and holds it until the function that it returns is called. */
  hold(name: HeldName): Promise<() => Promise<void>>;
  isHeld(name: HeldName): Promise<boolean>;
  close(): Promise<void>;
}

/** How long a call waits for a connection before it is told to try again. */
export const LEASE_TIMEOUT_MS = 15_000;

// Compiling a statement takes longer than it saves here, and the default cost is a spinning disk's.
export const PLANNER_SETTINGS = 'set jit = off; set random_page_cost = 1.1';

export const columnTypes = new pg.TypeOverrides();

// A day has no time zone, so it must never become a Date.
columnTypes.setTypeParser(pg.types.builtins.DATE, (day) => day);

// Only counts and sums are 64 bits wide, and they stay far below 2^53.
columnTypes.setTypeParser(pg.types.builtins.INT8, Number);
