import { sql } from 'kysely';

import { digest, randomToken } from '@server/db/secrets';
import type { Tx } from '@server/db/tx';
import { SESSION_COOKIE } from '@server/http/session-cookie';

export interface Member {
  id: number;
  cookie: string;
}

/** Signs people in without hashing a password for each. */
export async function openSessions({ db }: Tx, personIds: number[]): Promise<Member[]> {
  const sessions = personIds.map((id) => ({ id, token: randomToken() }));
  const hashes = sessions.map(({ token }) => digest(token));

  await sql`
    insert into sessions (token_hash, person_id, method, created_at, expires_at)
    select unnest(${hashes}::text[]), unnest(${personIds}::integer[]), 'password', now(), now() + interval '1 day'`.execute(
    db,
  );

  return sessions.map(({ id, token }) => ({ id, cookie: `${SESSION_COOKIE}=${token}` }));
}
