import { HEADERS } from '@contract/endpoint';
import { problem } from '@contract/problems';
import { DAY_MS } from '@contract/time';

import type { Person } from '../actor';
import { digest } from '../db/secrets';
import type { Tx } from '../db/tx';
import { conflict, invalid } from '../refusal';

const KEY_LIFETIME_MS = DAY_MS;
const MAX_KEY_LENGTH = 200;

interface Attempt {
  key: string;
  /** What was asked, to tell a retry from another request that reuses its key. */
  request: unknown;
}

const deleteOldKeys = ({ db, now }: Tx) =>
  db
    .deleteFrom('idempotency_keys')
    .where('created_at', '<', new Date(now.getTime() - KEY_LIFETIME_MS));

export const forgetOldKeys = (tx: Tx) => deleteOldKeys(tx).execute();

/**
 * Does the work unless this person already sent this key, and then repeats the first reply. The key
 * is stored with the work, so a failure frees it, and a twin request waits on it until the commit.
 */
export async function once(
  tx: Tx,
  person: Person,
  { key, request }: Attempt,
  work: () => Promise<unknown>,
): Promise<unknown> {
  if (key.length > MAX_KEY_LENGTH) {
    throw invalid({ [HEADERS.idempotencyKey]: problem('too_long', { max: MAX_KEY_LENGTH }) });
  }

  const { db, now } = tx;
  const fingerprint = digest(JSON.stringify(request));
  const identity = { person_id: person.id, key };

  await deleteOldKeys(tx).where('person_id', '=', person.id).execute();

  const stored = await db
    .insertInto('idempotency_keys')
    .values({ ...identity, fingerprint, created_at: now })
    .onConflict((clash) => clash.constraint('idempotency_keys_pkey').doUpdateSet({ key }))
    .returning(['fingerprint', 'reply'])
    .executeTakeFirstOrThrow();

  if (stored.fingerprint !== fingerprint) throw conflict('already_sent');
  if (stored.reply !== null) return stored.reply;

  const reply = await work();

  await db
    .updateTable('idempotency_keys')
    .set({ reply: JSON.stringify(reply) })
    .where((where) => where.and(identity))
    .execute();

  return reply;
}
