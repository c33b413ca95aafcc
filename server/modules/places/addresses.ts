import { type RawBuilder, sql } from 'kysely';

import type { Address, SavedAddress } from '@contract/api/places';

import type { Tx } from '../../db/tx';

/** The address last used by the person in `personColumn`, as a list of at most one. */
export function addressesOf(personColumn: string): RawBuilder<SavedAddress[]> {
  return sql`(
    select coalesce(json_agg(json_build_object('id', addresses.id, 'name', info->>'address', 'info', info)), '[]')
    from addresses where addresses.person_id = ${sql.ref(personColumn)})`;
}

/** Earlier addresses are not kept: nothing reads them, and they are personal data. */
export async function saveAddress(
  { db }: Tx,
  personId: number,
  address: Address | null,
): Promise<void> {
  await db.deleteFrom('addresses').where('person_id', '=', personId).execute();

  if (address)
    await db
      .insertInto('addresses')
      .values({ person_id: personId, info: JSON.stringify(address) })
      .execute();
}
