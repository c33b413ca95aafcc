import { createHash, randomBytes, randomInt } from 'node:crypto';

import { CODE_ALPHABET, CODE_LENGTH } from '@contract/rules/codes';

import type { Database, Db } from './database';

export const randomToken = () => randomBytes(32).toString('base64url');

/** For a person to type. */
export const randomCode = () =>
  Array.from({ length: CODE_LENGTH }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join(
    '',
  );

/** Tokens are stored as this, so that reading the database signs nobody in. */
export const digest = (value: string | Buffer) =>
  createHash('sha256').update(value).digest('base64url');

/** A key that is made on first use and shared by every process on the database. */
export async function secretIn(db: Db, name: string): Promise<string> {
  // Read first: writing would hold the row, for every tenant, until the commit.
  const { value } =
    (await db.selectFrom('secrets').select('value').where('name', '=', name).executeTakeFirst()) ??
    (await db
      .insertInto('secrets')
      .values({ name, value: randomToken() })
      .onConflict((conflict) => conflict.column('name').doUpdateSet({ name }))
      .returning('value')
      .executeTakeFirstOrThrow());

  return value;
}

export const sharedSecret = (database: Database, name: string) =>
  database.transact(null, (db) => secretIn(db, name));
