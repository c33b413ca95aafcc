import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { object, text } from '../fields';
import type { Permission } from '../permissions';
import { changed, out, pageOf, pageQuery } from '../replies';
import { MAX_COMMENT_LENGTH } from '../rules/community';
import { byId } from './record';

export const author = object({
  name: out.string,
  surname: out.string,
  /** Someone who has left has no page to link to. */
  is_active: out.boolean,
  talent: object({ image: out.string.nullable() }),
});

export type Author = InferType<typeof author>;

export const comment = object({
  id: out.integer,
  content: out.string,
  user_id: out.integer,
  user: author,
  created_at: out.instant,
  is_edited: out.boolean,
  /** Only its author still gets a comment that a moderator has hidden. */
  is_hidden: out.boolean,
});

export type Comment = InferType<typeof comment>;

export const commentDraft = object({ content: text(MAX_COMMENT_LENGTH).required() });

export const savedComment = object({ data: comment });

/** The calls that comments on posts and on profiles share. Adding one has a path of its own in each. */
function commentCalls(under: string, access: { read: Permission; write: Permission }) {
  return {
    list: endpoint({
      method: 'GET',
      path: `${under}/{id}/comments`,
      summary: 'Comments, newest first',
      access: access.read,
      input: byId.shape(pageQuery),
      output: pageOf(comment),
    }),

    edit: endpoint({
      method: 'PATCH',
      path: `${under}/comments/{id}`,
      summary: 'Change a comment of one’s own',
      access: access.write,
      input: commentDraft.concat(byId),
      output: savedComment,
    }),

    remove: endpoint({
      method: 'DELETE',
      path: `${under}/comments/{id}`,
      summary: 'Delete a comment that the caller wrote, or that is on the caller’s profile',
      access: access.read,
      input: byId,
      output: changed,
    }),
  };
}

export type CommentsApi = ReturnType<typeof commentCalls>;

export const postCommentsApi = commentCalls('community', {
  read: 'community.comment',
  write: 'community.comment',
});

// Where the catalogue is for captains, a volunteer still reads and removes what is said of them.
export const profileCommentsApi = commentCalls('talents', {
  read: 'talents.look',
  write: 'talents.react',
});
