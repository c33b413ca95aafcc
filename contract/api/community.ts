import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { boolean, choice, file, object, text } from '../fields';
import { problem } from '../problems';
import { changed, out, pageOf, pageQuery, rowsOf } from '../replies';
import { POST_LIMITS } from '../rules/community';
import { MAX_IMAGE_BYTES } from '../rules/images';
import { COVERS, TAG_COLORS } from '../theme';
import { author, comment, commentDraft, savedComment } from './comments';
import { byId } from './record';

const post = object({
  id: out.integer,
  title: out.string,
  short_description: out.string,
  long_description: out.string,
  photo_path: out.string.nullable(),
  thumbnail: out.string.nullable(),
  alternative_type: out.string,
  color_alternative_type: choice(TAG_COLORS).defined(),
  user_id: out.integer,
  /** Visitors are not told who wrote it. */
  user: author.nullable(),
  created_at: out.instant,
  is_edited: out.boolean,
  is_hidden: out.boolean,
  comments_count: out.integer,
});

export type Post = InferType<typeof post>;

export const postDraft = object({
  title: text(POST_LIMITS.title).required(),
  short_description: text(POST_LIMITS.summary),
  long_description: text(POST_LIMITS.body),
  alternative_type: text(POST_LIMITS.tag),
  color_alternative_type: choice(TAG_COLORS),
});

export type PostDraft = InferType<typeof postDraft>;

const initiative = object({
  id: out.integer,
  title: out.string,
  summary: out.string,
  body: out.string,
  cover: choice(COVERS).defined(),
});

export type Initiative = InferType<typeof initiative>;

const upload = { field: 'photo_path', maxBytes: MAX_IMAGE_BYTES };
const savedPost = object({ data: post });

export const communityApi = {
  list: endpoint({
    method: 'GET',
    path: 'community',
    summary: 'Posts, newest first',
    access: 'community.read',
    input: object(pageQuery),
    output: pageOf(post),
  }),

  initiatives: endpoint({
    method: 'GET',
    path: 'community/initiatives',
    summary: 'The initiative cards, in order',
    access: 'community.read',
    input: object({}),
    output: object({ data: rowsOf(initiative) }),
  }),

  get: endpoint({
    method: 'GET',
    path: 'community/{id}',
    summary: 'A post, with the first page of its comments',
    access: 'community.read',
    input: byId,
    output: object({ data: post.shape({ comments: rowsOf(comment) }) }),
  }),

  create: endpoint({
    method: 'POST',
    path: 'community',
    summary: 'Publish a post',
    access: 'community.post',
    upload,
    input: postDraft.shape({ photo_path: file() }),
    output: savedPost,
  }),

  update: endpoint({
    method: 'PATCH',
    path: 'community/{id}',
    summary: 'Change a post, as its author or an admin. An absent field is left alone',
    access: 'community.post',
    upload,
    input: postDraft.concat(byId).shape({
      title: text(POST_LIMITS.title).min(1, problem('required')),
      photo_path: file(),
      remove_photo: boolean(),
    }),
    output: savedPost,
  }),

  remove: endpoint({
    method: 'DELETE',
    path: 'community/{id}',
    summary: 'Delete a post, as its author or an admin',
    // An author who may no longer post can still take back what they wrote.
    access: 'community.read',
    input: byId,
    output: changed,
  }),

  comment: endpoint({
    method: 'POST',
    path: 'community/{id}/comment',
    summary: 'Comment on a post',
    access: 'community.comment',
    input: commentDraft.concat(byId),
    output: savedComment,
  }),
};
