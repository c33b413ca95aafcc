import { randomUUID } from 'node:crypto';
import type { Readable } from 'node:stream';

import { type RawBuilder, sql } from 'kysely';

import { personIdOf } from '../../actor';
import { isAnyOf } from '../../db/lists';
import { lockPerson } from '../../db/locks';
import type { FilePurpose } from '../../db/tables/files';
import type { Tx } from '../../db/tx';
import type { Call } from '../../http/route';
import { Outage } from '../../outage';
import { found } from '../../refusal';
import { storedName } from './names';
import { discardFiles } from './sweep';

export type Storing = Pick<Call, 'tenant' | 'actor' | 'files' | 'log' | 'transact'>;

export interface Content {
  content: Buffer | AsyncIterable<Buffer>;
  type: string;
  /** By default, the second half of its type. */
  extension?: string;
  /** For what can be judged only once it has all arrived. It refuses by throwing. */
  verify?(stored: Readable): Promise<void>;
}

interface Keeping {
  purpose: FilePurpose;
  /** A public file is for anyone who knows its random address, a private one for its owner and admins. */
  isPublic: boolean;
  /** By default, whoever uploads it. */
  ownerId?: number;
}

/** The address of the file that the person in `ownerColumn` has for a purpose, as a column. */
export function fileUrlOf(ownerColumn: string, purpose: FilePurpose): RawBuilder<string | null> {
  return sql`(select '/api/entity/' || files.tenant_id || '/files/' || files.name from files
    where files.owner_id = ${sql.ref(ownerColumn)} and files.purpose = ${sql.lit(purpose)}
      and not files.is_discarded)`;
}

/**
 * Stores files and does `work`, all or nothing. Inside it, `keep` gives one of the contents its row and
 * returns its name. The bytes are written beforehand, so no row ever names a file that is not there.
 */
export async function storeFiles<Result>(
  { tenant, actor, files, log, transact }: Storing,
  contents: Content[],
  work: (tx: Tx, keep: (content: Content, keeping: Keeping) => Promise<string>) => Promise<Result>,
): Promise<Result> {
  const names = new Map(
    contents.map((content) => [
      content,
      `${randomUUID()}.${content.extension ?? content.type.split('/')[1]}`,
    ]),
  );
  const sizes = new Map<Content, number>();

  async function* measured(content: Content): AsyncGenerator<Buffer> {
    for await (const chunk of Buffer.isBuffer(content.content)
      ? [content.content]
      : content.content) {
      sizes.set(content, (sizes.get(content) ?? 0) + chunk.length);
      yield chunk;
    }
  }

  async function keep({ db, now }: Tx, content: Content, keeping: Keeping): Promise<string> {
    const name = found(names.get(content));

    await db
      .insertInto('files')
      .values({
        name,
        owner_id: keeping.ownerId ?? personIdOf(actor),
        purpose: keeping.purpose,
        type: content.type,
        bytes: sizes.get(content) ?? 0,
        is_public: keeping.isPublic,
        created_at: now,
      })
      .execute();

    return name;
  }

  try {
    for (const [content, name] of names) {
      const stored = storedName(tenant.id, name);

      await files.write(stored, measured(content));
      await content.verify?.(found(await files.read(stored)));
    }

    return await transact((tx) => work(tx, (content, keeping) => keep(tx, content, keeping)));
  } catch (error) {
    // The commit may have gone through unheard, and then rows name these bytes.
    if (error instanceof Outage && error.part === 'database') throw error;

    // Bytes without a row are never served, so failing to remove them is worth a log line and no more.
    for (const name of names.values()) {
      await files
        .remove(storedName(tenant.id, name))
        .catch((err) => log.error({ err, file: name }, 'A file could not be removed'));
    }

    throw error;
  }
}

/** Opens files to anyone who has their address, or closes them to all but their own people. */
export async function setFilesPublic(
  { db }: Tx,
  names: (string | null)[],
  isPublic: boolean,
): Promise<void> {
  const named = names.filter((name) => name !== null);

  await db
    .updateTable('files')
    .set({ is_public: isPublic })
    .where(isAnyOf('name', named))
    .execute();
}

interface Replacement {
  ownerId: number;
  isPublic: boolean;
  /** What takes the place of the owner's file of each purpose. Null only removes it. */
  contents: [FilePurpose, Content | null][];
}

/** Replaces the files of which a person has one, such as their photo, and does `work`. */
export function replaceFiles<Result>(
  call: Storing,
  { ownerId, isPublic, contents }: Replacement,
  work: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  const added = contents.flatMap(([, content]) => content ?? []);

  return storeFiles(call, added, async (tx, keep) => {
    // Two uploads at once would otherwise each miss the other's row, and both stay.
    await lockPerson(tx, ownerId);

    const replaced = await tx.db
      .selectFrom('files')
      .select('name')
      .where('owner_id', '=', ownerId)
      .where(
        isAnyOf(
          'purpose',
          contents.map(([purpose]) => purpose),
        ),
      )
      .execute();

    await discardFiles(
      tx,
      replaced.map(({ name }) => name),
    );

    for (const [purpose, content] of contents) {
      if (content) await keep(content, { purpose, isPublic, ownerId });
    }

    return work(tx);
  });
}
