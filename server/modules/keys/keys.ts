import { sql } from 'kysely';

import type { adminKeysApi, ApiKey } from '@contract/api/admin/keys';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import { KEY_PREFIX, KEY_SCOPES, MAX_LIVE_KEYS } from '@contract/rules/access';
import { DAY_MS, MINUTE_MS } from '@contract/time';

import type { Actor, Key } from '../../actor';
import { paginate, presentPage } from '../../db/lists';
import { takeTurn } from '../../db/locks';
import { digest, randomToken } from '../../db/secrets';
import type { Tx } from '../../db/tx';
import { conflict, found } from '../../refusal';
import { audit } from '../audit';
import { reachOf } from './scopes';

type Api = typeof adminKeysApi;

const isLive = ({ now }: Tx) => sql<boolean>`(revoked_at is null and expires_at > ${now})`;

export async function actorOfKey(tx: Tx, secret: string): Promise<Key | undefined> {
  const { db, now } = tx;

  const key = await db
    .selectFrom('api_keys')
    .select(['id', 'scopes', 'last_used_at'])
    .where('secret_hash', '=', digest(secret))
    .where(isLive(tx))
    .executeTakeFirst();
  if (!key) return undefined;

  // To the minute, or a script's calls would all queue for this row.
  if (now.getTime() - (key.last_used_at?.getTime() ?? 0) >= MINUTE_MS)
    await db.updateTable('api_keys').set({ last_used_at: now }).where('id', '=', key.id).execute();

  return { kind: 'key', id: key.id, ...reachOf(key.scopes) };
}

export async function listKeys(tx: Tx, paging: InputOf<Api['list']>) {
  const state = sql<ApiKey['state']>`case
    when ${isLive(tx)} then 'live' when revoked_at is null then 'expired' else 'revoked' end`;

  const query = tx.db
    .selectFrom('api_keys')
    .select(['id', 'name', 'ending', 'scopes', 'expires_at', 'last_used_at', state.as('state')])
    .orderBy(isLive(tx), 'desc')
    .orderBy('id', 'desc');

  return presentPage(await paginate(query, paging, PAGE_SIZES.rows), (key) => ({
    ...key,
    expires_at: key.expires_at.toISOString(),
    last_used_at: key.last_used_at?.toISOString() ?? null,
  }));
}

export async function createKey(
  tx: Tx,
  actor: Actor,
  { name, days, ...input }: InputOf<Api['create']>,
) {
  await takeTurn(tx, 'keys');

  const live = await tx.db.selectFrom('api_keys').select('id').where(isLive(tx)).execute();
  if (live.length >= MAX_LIVE_KEYS) throw conflict('too_many_keys', { max: MAX_LIVE_KEYS });

  const secret = KEY_PREFIX + randomToken();
  const scopes = KEY_SCOPES.filter((scope) => input.scopes.includes(scope));

  const { id } = await tx.db
    .insertInto('api_keys')
    .values({
      name,
      scopes,
      secret_hash: digest(secret),
      ending: secret.slice(-4),
      created_at: tx.now,
      expires_at: new Date(tx.now.getTime() + days * DAY_MS),
    })
    .returning('id')
    .executeTakeFirstOrThrow();

  await audit(tx, actor, [{ kind: 'key.created', subjectId: id, details: { scopes, days } }]);

  return { id, secret };
}

export async function revokeKey(tx: Tx, actor: Actor, { id }: { id: number }): Promise<void> {
  await tx.db
    .updateTable('api_keys')
    .set({ revoked_at: sql`coalesce(revoked_at, ${tx.now})` })
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirst()
    .then(found);

  await audit(tx, actor, [{ kind: 'key.revoked', subjectId: id }]);
}
