import { randomUUID } from 'node:crypto';

import { type RawBuilder, sql } from 'kysely';

import { isAnyOf } from '../../db/lists';
import { lockPerson } from '../../db/locks';
import type { FilePurpose } from '../../db/tables/profiles';
import type { Tx } from '../../db/tx';
import type { Call } from '../../http/route';
import type { Content } from './images';

type Storing = Pick<Call, 'tenant' | 'files' | 'log' | 'transact'>;

interface Replacement {
  ownerId: number;
  /** A public file is for anyone who knows its random address, a private one for its owner and admins. */
  isPublic: boolean;
  /** What takes the place of the owner's file of each purpose. Null only removes it. */
  contents: [FilePurpose, Content | null][];
}

export const storedName = (tenantId: number, name: string) => `${tenantId}/${name}`;

/** The address of the file that the person in `ownerColumn` has for a purpose, as a column. */
export function fileUrlOf(ownerColumn: string, purpose: FilePurpose): RawBuilder<string | null> {
  return sql`(select '/api/entity/' || files.tenant_id || '/files/' || files.name from files
    where files.owner_id = ${sql.ref(ownerColumn)} and files.purpose = ${sql.lit(purpose)})`;
}

/** Bytes without a row are never served, so failing to remove them is worth a log line and no more. */
async function discard({ tenant, files, log }: Storing, discarded: { name: string }[]) {
  for (const { name } of discarded) {
    await files
      .remove(storedName(tenant.id, name))
      .catch((error) => log.error({ err: error, file: name }, 'A file could not be removed'));
  }
}

/**
 * Replaces some of a person's files and does `work`, all or nothing. The new bytes are written before
 * the transaction and the old ones removed after it, so no row ever names a file that is not there.
 */
export async function replaceFiles<Result>(
  call: Storing,
  { ownerId, isPublic, contents }: Replacement,
  work: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  const added = contents.flatMap(([purpose, file]) =>
    file ? [{ ...file, purpose, name: `${randomUUID()}.${file.type.split('/')[1]}` }] : [],
  );

  async function swapRows(tx: Tx) {
    const { db, now } = tx;

    // Two uploads at once would otherwise each miss the other's row, and both stay.
    await lockPerson(tx, ownerId);

    const replaced = await db
      .deleteFrom('files')
      .where('owner_id', '=', ownerId)
      .where(
        isAnyOf(
          'purpose',
          contents.map(([purpose]) => purpose),
        ),
      )
      .returning('name')
      .execute();

    for (const { content, ...file } of added) {
      await db
        .insertInto('files')
        .values({
          ...file,
          owner_id: ownerId,
          bytes: content.length,
          is_public: isPublic,
          created_at: now,
        })
        .execute();
    }

    return replaced;
  }

  try {
    for (const { name, content } of added)
      await call.files.write(storedName(call.tenant.id, name), content);

    const { replaced, result } = await call.transact(async (tx) => ({
      replaced: await swapRows(tx),
      result: await work(tx),
    }));
    await discard(call, replaced);

    return result;
  } catch (error) {
    await discard(call, added);
    throw error;
  }
}
