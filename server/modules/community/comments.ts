import type { InferResult } from 'kysely';

import type { Comment, CommentsApi } from '@contract/api/comments';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';

import { type Actor, type Person, requirePerson } from '../../actor';
import { paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { domainEvent } from '../../events';
import { handle, implement } from '../../http/route';
import { forbidden, found, notFound } from '../../refusal';
import { changedCount } from '../../replies';
import { authorOf, keepPace, presentWriting, showsTo } from './writing';

/** A kind of thing that people comment on. */
export interface Commentable {
  column: 'post_id' | 'profile_id';
  /** Refuses someone who may not read its comments, and otherwise says whose it is. */
  requireOwner(tx: Tx, reader: Person, id: number): Promise<number>;
}

export const commented = domainEvent<{
  on: Commentable['column'];
  subjectId: number;
  ownerId: number;
  authorId: number;
}>();

function selectComments(tx: Tx, actor: Actor) {
  return tx.db
    .selectFrom('comments')
    .selectAll()
    .select(authorOf(tx, 'comments').as('user'))
    .where(showsTo(actor, 'comments'));
}

type Row = InferResult<ReturnType<typeof selectComments>>[number];

const present = (row: Row): Comment => ({ ...row, ...presentWriting(row) });

const findComment = (tx: Tx, reader: Person, id: number) =>
  selectComments(tx, reader).where('id', '=', id).executeTakeFirst().then(found);

/** The caller has checked who may. */
export async function pageOfComments(
  tx: Tx,
  actor: Actor,
  { column }: Commentable,
  { id, ...paging }: InputOf<CommentsApi['list']>,
) {
  const query = selectComments(tx, actor)
    .where(column, '=', id)
    .orderBy('created_at', 'desc')
    .orderBy('id', 'desc');

  return presentPage(await paginate(query, paging, PAGE_SIZES.rows), present);
}

/** A comment of this kind that the person can see. */
export async function requireComment(tx: Tx, reader: Person, on: Commentable, id: number) {
  const comment = await findComment(tx, reader, id);
  const subjectId = comment[on.column];
  if (subjectId === null) throw notFound('not_found');

  // Its author keeps a say over it when what it is about has gone out of sight.
  if (comment.person_id !== reader.id) await on.requireOwner(tx, reader, subjectId);

  return comment;
}

export async function addComment(
  tx: Tx,
  actor: Actor,
  on: Commentable,
  { id: subjectId, content }: { id: number; content: string },
): Promise<Comment> {
  const author = requirePerson(actor);
  const ownerId = await on.requireOwner(tx, author, subjectId);

  await keepPace(tx, author);

  const { id } = await tx.db
    .insertInto('comments')
    .values({ [on.column]: subjectId, person_id: author.id, content, created_at: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();

  await commented.emit(tx, { on: on.column, subjectId, ownerId, authorId: author.id });

  return present(await findComment(tx, author, id));
}

export function commentRoutes(api: CommentsApi, on: Commentable) {
  return implement<CommentsApi>({
    list: handle(api.list, async (tx, actor, input) => {
      await on.requireOwner(tx, requirePerson(actor), input.id);

      return pageOfComments(tx, actor, on, input);
    }),

    edit: handle(api.edit, async (tx, actor, { id, content }) => {
      const person = requirePerson(actor);
      const comment = await requireComment(tx, person, on, id);
      if (comment.person_id !== person.id) throw forbidden('not_your_comment');

      const changes = { content, edited_at: tx.now };
      await tx.db.updateTable('comments').set(changes).where('id', '=', id).execute();

      return { data: present({ ...comment, ...changes }) };
    }),

    remove: handle(api.remove, async (tx, actor, { id }) => {
      const person = requirePerson(actor);
      const { person_id, profile_id } = await requireComment(tx, person, on, id);
      if (![person_id, profile_id].includes(person.id)) throw forbidden('not_your_comment');

      await tx.db
        .updateTable('comments')
        .set({ deleted_at: tx.now })
        .where('id', '=', id)
        .execute();

      return changedCount(1);
    }),
  });
}
