import { type Expression, sql, type SqlBool } from 'kysely';

import type { Author } from '@contract/api/comments';

import { type Actor, type Person, personIdOf } from '../../actor';
import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { auditEach } from '../audit';
import { fileUrlOf, setFilesPublic } from '../files';
import { isActive } from '../people';
import { spendOrRefuse } from '../throttle';

// What posts and comments share.

type Table = 'posts' | 'comments';

/** What has been hidden still shows to its author, who would otherwise not know what became of it. */
export function showsTo(actor: Actor, table: Table): Expression<SqlBool> {
  const rows = sql.table(table);

  return sql`(${rows}.deleted_at is null
    and (${rows}.hidden_at is null or ${rows}.person_id = ${personIdOf(actor)}))`;
}

export const authorOf = (tx: Tx, table: Table) => sql<Author>`(
  select json_build_object(
    'name', name, 'surname', surname, 'is_active', ${isActive(tx)},
    'talent', json_build_object('image', ${fileUrlOf('people.id', 'thumbnail')}))
  from people where people.id = ${sql.table(table)}.person_id)`;

interface Row {
  person_id: number;
  created_at: Date;
  edited_at: Date | null;
  hidden_at: Date | null;
}

export const presentWriting = (row: Row) => ({
  user_id: row.person_id,
  created_at: row.created_at.toISOString(),
  is_edited: row.edited_at !== null,
  is_hidden: row.hidden_at !== null,
});

/** Each post reaches everyone and each comment sends a mail, so one person can add only so many. */
export async function keepPace(tx: Tx, author: Person): Promise<void> {
  await spendOrRefuse(tx, 'writing', author.id);
}

async function setPhotosPublic(tx: Tx, postIds: number[], isPublic: boolean): Promise<void> {
  const posts = await tx.db
    .selectFrom('posts')
    .select(['photo', 'thumbnail'])
    .where(isAnyOf('id', postIds))
    .execute();

  await setFilesPublic(
    tx,
    posts.flatMap(({ photo, thumbnail }) => [photo, thumbnail]),
    isPublic,
  );
}

/** The caller has checked who may. */
export async function setHidden(
  tx: Tx,
  moderator: Person,
  { table, ids, isHidden }: { table: Table; ids: number[]; isHidden: boolean },
): Promise<void> {
  if (ids.length === 0) return;

  const changed = await tx.db
    .updateTable(table)
    .set({ hidden_at: isHidden ? tx.now : null })
    .where(isAnyOf('id', ids))
    .where('hidden_at', isHidden ? 'is' : 'is not', null)
    .returning('id')
    .execute();

  if (table === 'posts') await setPhotosPublic(tx, ids, !isHidden);

  const kind =
    `${table === 'posts' ? 'post' : 'comment'}.${isHidden ? 'hidden' : 'restored'}` as const;

  await auditEach(tx, moderator, kind, idsOf(changed));
}
