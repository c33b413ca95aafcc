import { adminModerationApi as adminApi } from '@contract/api/admin/moderation';
import { moderationApi as api } from '@contract/api/moderation';

import { handle, implement } from '../../http/route';
import { withCount } from '../../replies';
import { POSTS } from '../community';
import { PROFILES } from '../talents';
import { closeOnDeletion, hide, resolveCases } from './cases';
import { listCases } from './queue';
import { reportCommentOn, reportMessage, reportPost } from './reports';

export { personalData } from './personal-data';
export { reportCommentOn, reportMessage };
export { selectManagedCases } from './queue';

export const subscribers = [closeOnDeletion];

export const routes = [
  ...implement<typeof api>({
    reportMessage: handle(api.reportMessage, withCount(reportMessage)),
    reportPost: handle(api.reportPost, withCount(reportPost)),
    reportPostComment: handle(api.reportPostComment, withCount(reportCommentOn(POSTS))),
    reportProfileComment: handle(api.reportProfileComment, withCount(reportCommentOn(PROFILES))),
  }),

  ...implement<typeof adminApi>({
    list: handle(adminApi.list, listCases),
    resolve: handle(adminApi.resolve, withCount(resolveCases)),
    hidePost: handle(adminApi.hidePost, withCount(hide)),
    hideComment: handle(adminApi.hideComment, withCount(hide)),
  }),
];
