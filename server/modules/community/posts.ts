import type { Post, PostDraft } from '@contract/api/community';

import { type Actor, requirePerson, requireScope, scopeFor } from '../../actor';
import type { Tx } from '../../db/tx';
import { domainEvent } from '../../events';
import { forbidden, found } from '../../refusal';
import { sanitizeRichText } from '../../rich-text';
import { audit } from '../audit';
import { discardFiles, storeFiles, type Storing } from '../files';
import type { Photos } from './photos';
import { loadPost } from './queries';
import { keepPace } from './writing';

export const postDeleted = domainEvent<{ id: number; authorId: number }>();

const NO_PHOTOS = { photo: null, thumbnail: null };

type KeepPhotos = (
  ownerId: number,
  isPublic: boolean,
) => Promise<{ photo: string; thumbnail: string } | undefined>;

function withPhotos(
  call: Storing,
  photos: Photos | undefined,
  work: (tx: Tx, keepPhotos: KeepPhotos) => Promise<Post>,
): Promise<Post> {
  return storeFiles(call, photos ? [photos.photo, photos.thumbnail] : [], (tx, keep) =>
    work(tx, async (ownerId, isPublic) => {
      const keeping = { purpose: 'post', isPublic, ownerId } as const;

      return (
        photos && {
          photo: await keep(photos.photo, keeping),
          thumbnail: await keep(photos.thumbnail, keeping),
        }
      );
    }),
  );
}

const cleanBody = ({ long_description: body }: Partial<PostDraft>) => ({
  long_description: body && sanitizeRichText(body),
});

/** A post that is the actor's to change. An admin's change to someone else's goes on the record. */
async function lockOwnPost(tx: Tx, actor: Actor, id: number, change: 'updated' | 'deleted') {
  const { user_id: authorId } = await loadPost(tx, actor, id);

  if (authorId !== requirePerson(actor).id) {
    if (scopeFor(tx.tenant, actor, 'community.post') !== 'tenant') throw forbidden('not_your_post');

    await audit(tx, actor, [{ kind: `post.${change}`, subjectId: id }]);
  }

  // Two changes at once would otherwise each discard the same photo, and leave one behind.
  return tx.db
    .selectFrom('posts')
    .select(['person_id', 'photo', 'thumbnail', 'hidden_at'])
    .where('id', '=', id)
    .where('deleted_at', 'is', null)
    .forNoKeyUpdate()
    .executeTakeFirst()
    .then(found);
}

export function createPost(call: Storing, draft: PostDraft, photos?: Photos): Promise<Post> {
  const author = requirePerson(call.actor);
  requireScope(call.tenant, author, 'community.post');

  return withPhotos(call, photos, async (tx, keepPhotos) => {
    await keepPace(tx, author);

    const { id } = await tx.db
      .insertInto('posts')
      .values({
        ...draft,
        ...cleanBody(draft),
        ...(await keepPhotos(author.id, true)),
        person_id: author.id,
        created_at: tx.now,
      })
      .returning('id')
      .executeTakeFirstOrThrow();

    return loadPost(tx, author, id);
  });
}

export function updatePost(
  call: Storing,
  { id, remove_photo, ...draft }: Partial<PostDraft> & { id: number; remove_photo?: boolean },
  photos?: Photos,
): Promise<Post> {
  return withPhotos(call, photos, async (tx, keepPhotos) => {
    const before = await lockOwnPost(tx, call.actor, id, 'updated');
    const kept = await keepPhotos(before.person_id, before.hidden_at === null);
    const files = kept ?? (remove_photo ? NO_PHOTOS : undefined);

    await tx.db
      .updateTable('posts')
      .set({ ...draft, ...cleanBody(draft), ...files, edited_at: tx.now })
      .where('id', '=', id)
      .execute();
    if (files) await discardFiles(tx, [before.photo, before.thumbnail]);

    return loadPost(tx, call.actor, id);
  });
}

export async function deletePost(tx: Tx, actor: Actor, { id }: { id: number }): Promise<void> {
  const { person_id: authorId, photo, thumbnail } = await lockOwnPost(tx, actor, id, 'deleted');

  await tx.db
    .updateTable('posts')
    .set({ ...NO_PHOTOS, deleted_at: tx.now })
    .where('id', '=', id)
    .execute();
  await discardFiles(tx, [photo, thumbnail]);
  await postDeleted.emit(tx, { id, authorId });
}
