import { proposalsApi } from '@contract/api/admin/proposals';
import { PAGE_SIZES } from '@contract/replies';

import { paginate, presentPage } from '../../db/lists';
import { handle, implement } from '../../http/route';
import { changingOne, withCount } from '../../replies';
import { activityChanged, requireManaged } from '../activities';
import { presentProposal, selectOpenProposals } from './queries';
import {
  followActivity,
  publishProposal,
  returnProposal,
  submitProposal,
  withdrawProposal,
} from './review';

export { personalData } from './personal-data';
export { proposalMoved } from './review';
export { returnProposal, selectOpenProposals, submitProposal };

export const subscribers = [activityChanged.subscriber(followActivity)];

export const routes = implement<typeof proposalsApi>({
  list: handle(proposalsApi.list, async (tx, actor, paging) =>
    presentPage(
      await paginate(selectOpenProposals(tx, actor), paging, PAGE_SIZES.rows),
      presentProposal,
    ),
  ),

  show: handle(proposalsApi.show, async (tx, actor, { id }) => {
    await requireManaged(tx, actor, 'activities.manage', [id]);

    const row = await selectOpenProposals(tx, actor)
      .where('activity_id', '=', id)
      .executeTakeFirst();

    return { data: row ? presentProposal(row) : null };
  }),

  submit: handle(proposalsApi.submit, withCount(submitProposal)),

  withdraw: handle(proposalsApi.withdraw, changingOne(withdrawProposal)),

  publish: handle(proposalsApi.publish, changingOne(publishProposal)),

  sendBack: handle(proposalsApi.sendBack, changingOne(returnProposal)),
});
