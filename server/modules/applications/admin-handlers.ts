import { adminApplicationsApi } from '@contract/api/admin/applications';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';

import type { Actor } from '../../actor';
import { isInList, ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { changedCount, handle, implement } from '../../http/route';
import { matchesActivityFilter, matchesPersonOrActivity } from '../activities';
import { decideApplications } from './decide';
import { isWaitlisted, selectManagedApplications } from './queries';

const SORTS = {
  created_at: 'applications.applied_at',
  name: 'people.sort_name',
  activity: 'activities.sort_title',
  status: 'applications.status',
};

async function listManaged(tx: Tx, actor: Actor, input: InputOf<typeof adminApplicationsApi.list>) {
  const query = selectManagedApplications(tx, actor)
    .innerJoin('people', 'people.id', 'applications.person_id')
    .innerJoin('activities', 'activities.id', 'applications.activity_id')
    .select([
      'applications.id',
      'applications.person_id as user_id',
      'applications.activity_id',
      'applications.status as status_postulation',
      'applications.comment as postulation_reason',
      'applications.answers as response',
      'applications.applied_at',
      'activities.title as activity_title',
      'people.name',
      'people.surname',
      'people.email',
      'people.area',
      isWaitlisted.as('waitlisted'),
    ])
    .where(
      await matchesActivityFilter(tx, actor, 'applications.review', input['filter[activity_id]']),
    )
    .where(isInList('applications.status', input['filter[status]']))
    .where(matchesPersonOrActivity(input['filter[search]']))
    .orderBy(ordering(SORTS, input.sort ?? 'created_at', 'applications.id'));

  return presentPage(await paginate(query, input, PAGE_SIZES.rows), (row) => ({
    ...row,
    created_at: row.applied_at.toISOString(),
  }));
}

export const adminRoutes = implement<typeof adminApplicationsApi>({
  list: handle(adminApplicationsApi.list, listManaged),

  ofActivity: handle(adminApplicationsApi.ofActivity, (tx, actor, { id, ...query }) =>
    listManaged(tx, actor, { ...query, 'filter[activity_id]': id }),
  ),

  decide: handle(adminApplicationsApi.decide, async (tx, actor, input) =>
    changedCount(await decideApplications(tx, actor, input)),
  ),
});
