import { sql } from 'kysely';

import { readCode } from '@contract/rules/codes';
import { ACTIVATION_CODES } from '@contract/rules/invitations';
import { DAY_MS } from '@contract/time';

import { isAnyOf } from '../../db/lists';
import { digest, randomCode } from '../../db/secrets';
import type { Tx } from '../../db/tx';
import { isActive } from '../people';

/** Gives each person a code in place of any earlier one. Only its hash is stored, so it prints once. */
export async function issueCodes<Holder extends { id: number }>({ db, now }: Tx, people: Holder[]) {
  const expiresAt = new Date(now.getTime() + ACTIVATION_CODES.days * DAY_MS);
  const holders = people.map((person) => ({ ...person, code: randomCode() }));

  await db
    .insertInto('activation_codes')
    .values(
      holders.map(({ id, code }) => ({
        person_id: id,
        code_hash: digest(code),
        expires_at: expiresAt,
      })),
    )
    .onConflict((clash) =>
      clash
        .constraint('activation_codes_pkey')
        .doUpdateSet({ code_hash: sql`excluded.code_hash`, expires_at: expiresAt }),
    )
    .execute();

  return { holders, expiresAt };
}

/** Whose live code this is. It stays locked until the commit, so that of two uses one finds it gone. */
export function findCodeHolder(tx: Tx, employeeNumber: string, typed: string) {
  return tx.db
    .selectFrom('activation_codes')
    .innerJoin('people', 'people.id', 'activation_codes.person_id')
    .select('people.id')
    .where('employee_number', '=', employeeNumber)
    .where('code_hash', '=', digest(readCode(typed) ?? ''))
    .where('expires_at', '>', tx.now)
    .where('email', 'is', null)
    .where(isActive(tx))
    .forUpdate('activation_codes')
    .executeTakeFirst();
}

export async function revokeCodes({ db }: Tx, personIds: number[]): Promise<void> {
  await db.deleteFrom('activation_codes').where(isAnyOf('person_id', personIds)).execute();
}
