import { sql } from 'kysely';

import { digest } from '../../db/secrets';
import type { Tx } from '../../db/tx';
import type { Call } from '../../http/route';
import { dailySweep } from '../../jobs/sweep';
import { tooMany } from '../../refusal';

interface Limit {
  /** How many tries are free within the window. */
  free: number;
  windowSeconds: number;
  /** With this, the wait doubles from it at each further try. Without it, it lasts until the window ends. */
  firstWaitSeconds?: number;
}

const MAX_WAIT_SECONDS = 15 * 60;

/** Tight for an account, and generous for an address, which a whole office may share. */
const LIMITS = {
  password: { free: 5, windowSeconds: 24 * 60 * 60, firstWaitSeconds: 10 },
  mail: { free: 5, windowSeconds: 60 * 60 },
  writing: { free: 40, windowSeconds: 10 * 60 },
  addressSignIn: { free: 2000, windowSeconds: 10 * 60 },
  addressLookUp: { free: 2000, windowSeconds: 10 * 60 },
  addressMail: { free: 500, windowSeconds: 10 * 60 },
  addressReport: { free: 300, windowSeconds: 10 * 60 },
  addressCertificate: { free: 100, windowSeconds: 10 * 60 },
  captcha: { free: 1, windowSeconds: 60 * 60 },
} satisfies Record<string, Limit>;

type LimitName = keyof typeof LIMITS;

/** Hashed, so that the table holds no address or email as it is. */
const keyOf = (name: LimitName, subject: string | number) => digest(`${name}:${subject}`);

function secondsToWait(
  limit: Limit,
  tried: { count: number; last_at: Date; resets_at: Date },
  now: Date,
): number {
  if (tried.count < limit.free) return 0;

  const wait =
    limit.firstWaitSeconds &&
    Math.min(limit.firstWaitSeconds * 2 ** (tried.count - limit.free), MAX_WAIT_SECONDS);
  const until = wait ? tried.last_at.getTime() + wait * 1000 : tried.resets_at.getTime();

  return Math.max(Math.ceil((until - now.getTime()) / 1000), 0);
}

/** Counts a try and returns 0, or else counts nothing and returns the seconds left to wait. */
export async function spend(
  { db, now }: Tx,
  name: LimitName,
  subject: string | number,
): Promise<number> {
  const limit: Limit = LIMITS[name];
  const key = keyOf(name, subject);
  const fresh = {
    count: 0,
    last_at: now,
    resets_at: new Date(now.getTime() + limit.windowSeconds * 1000),
  };

  // The upsert locks the row, so that tries made at once are counted one after another.
  const stored = await db
    .insertInto('throttles')
    .values({ key, ...fresh })
    .onConflict((clash) => clash.constraint('throttles_pkey').doUpdateSet({ key }))
    .returning(['count', 'last_at', 'resets_at'])
    .executeTakeFirstOrThrow();

  const tried = stored.resets_at > now ? stored : fresh;
  const wait = secondsToWait(limit, tried, now);

  if (wait === 0) {
    await db
      .updateTable('throttles')
      .set({ count: tried.count + 1, last_at: now, resets_at: tried.resets_at })
      .where('key', '=', key)
      .execute();
  }

  // Each new counter clears away a few finished ones, which keeps the table small between sweeps.
  if (tried.count === 0) {
    await sql`delete from throttles where key in (
      select key from throttles where resets_at < ${now} limit 5 for update skip locked)`.execute(
      db,
    );
  }

  return wait;
}

/** Counts a try along with the work that it is for, or refuses. */
export async function spendOrRefuse(
  tx: Tx,
  name: LimitName,
  subject: string | number,
): Promise<void> {
  const seconds = await spend(tx, name, subject);

  if (seconds > 0) throw tooMany('throttled', { seconds });
}

/** Refuses a call that is over a limit. It counts in its own transaction, which no later refusal undoes. */
export async function throttle(
  call: Call,
  name: LimitName,
  subject: string | number = call.address,
): Promise<void> {
  await call.transact((tx) => spendOrRefuse(tx, name, subject));
}

export async function forgive(
  { db }: Tx,
  name: LimitName,
  subject: string | number,
): Promise<void> {
  await db.deleteFrom('throttles').where('key', '=', keyOf(name, subject)).execute();
}

export const routines = [
  dailySweep('throttles', ({ db, now }) =>
    db.deleteFrom('throttles').where('resets_at', '<', now).execute(),
  ),
];
