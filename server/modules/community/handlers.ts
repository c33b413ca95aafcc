import { communityApi as api } from '@contract/api/community';

import { handle, handleInSteps, implement } from '../../http/route';
import { changingOne } from '../../replies';
import { addComment, pageOfComments } from './comments';
import { preparePhotos } from './photos';
import { createPost, deletePost, updatePost } from './posts';
import { listPosts, loadPost, POSTS, readsComments } from './queries';

export const postRoutes = implement<typeof api>({
  list: handle(api.list, listPosts),

  initiatives: handle(api.initiatives, async ({ db }) => ({
    data: await db.selectFrom('initiatives').selectAll().orderBy('position').execute(),
  })),

  get: handle(api.get, async (tx, actor, { id }) => {
    const post = await loadPost(tx, actor, id);
    const comments = readsComments(tx, actor)
      ? (await pageOfComments(tx, actor, POSTS, { id })).data
      : [];

    return { data: { ...post, comments } };
  }),

  create: handleInSteps(api.create, async (call, { photo_path, ...draft }) => ({
    data: await createPost(call, draft, photo_path && (await preparePhotos(photo_path))),
  })),

  update: handleInSteps(api.update, async (call, { photo_path, ...changes }) => ({
    data: await updatePost(call, changes, photo_path && (await preparePhotos(photo_path))),
  })),

  remove: handle(api.remove, changingOne(deletePost)),

  comment: handle(api.comment, async (tx, actor, input) => ({
    data: await addComment(tx, actor, POSTS, input),
  })),
});
