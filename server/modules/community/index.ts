import { postCommentsApi } from '@contract/api/comments';

import { commentRoutes } from './comments';
import { postRoutes } from './handlers';
import { POSTS } from './queries';

export { personalData } from './personal-data';
export {
  addComment,
  type Commentable,
  commented,
  commentRoutes,
  pageOfComments,
  requireComment,
} from './comments';
export { preparePhotos } from './photos';
export { createPost, postDeleted } from './posts';
export { loadPost, POSTS } from './queries';
export { setHidden } from './writing';

export const routes = [...postRoutes, ...commentRoutes(postCommentsApi, POSTS)];
