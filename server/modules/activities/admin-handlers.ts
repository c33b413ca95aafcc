import { adminActivitiesApi } from '@contract/api/admin/activities';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';

import { type Actor, personIdOf } from '../../actor';
import { containsWords, isInList, ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, handleInSteps, implement } from '../../http/route';
import { changingOne, withCount, withData } from '../../replies';
import { inScope, requireManaged } from './access';
import { cancelActivity, postponeActivity } from './disruptions';
import { deleteActivity, duplicateActivity, setActivitiesStatus } from './lifecycle';
import { loadActivity } from './load';
import { listEligible, organisersOf } from './organisers';
import { removePhoto, setPhoto } from './photos';
import { presentActivity } from './presenters';
import { ACTIVITY_SORTS, selectActivities, undecidedCount } from './queries';
import { selectRecordings } from './recordings';
import { createActivity, updateActivity } from './save';

async function listManaged(tx: Tx, actor: Actor, input: InputOf<typeof adminActivitiesApi.list>) {
  const query = selectActivities(tx, personIdOf(actor))
    .select(undecidedCount.as('waiting_applications'))
    .where(inScope(tx, actor, 'activities.manage', 'activities.id'))
    .where(isInList('activities.status', input['filter[status]']))
    .where(containsWords('search_text', input['filter[search]'] ?? ''))
    .orderBy(ordering(ACTIVITY_SORTS, input.sort ?? '-created_at', 'activities.id'));

  return presentPage(await paginate(query, input, PAGE_SIZES.rows), (row) => ({
    ...presentActivity(tx, { ...row, is_managed: true }),
    waiting_applications: row.waiting_applications,
  }));
}

export const adminRoutes = implement<typeof adminActivitiesApi>({
  list: handle(adminActivitiesApi.list, listManaged),

  show: handle(adminActivitiesApi.show, async (tx, actor, { id }) => {
    await requireManaged(tx, actor, 'activities.manage', [id]);

    return {
      data: {
        ...(await loadActivity(tx, actor, id)),
        recordings: await selectRecordings(tx, id).execute(),
        organisers: await organisersOf(tx, id),
      },
    };
  }),

  eligibleOrganisers: handle(adminActivitiesApi.eligibleOrganisers, listEligible),

  create: handle(adminActivitiesApi.create, withData(createActivity)),

  update: handle(adminActivitiesApi.update, withData(updateActivity)),

  setPhoto: handleInSteps(adminActivitiesApi.setPhoto, withData(setPhoto)),

  removePhoto: handle(adminActivitiesApi.removePhoto, withData(removePhoto)),

  duplicate: handle(adminActivitiesApi.duplicate, withData(duplicateActivity)),

  setStatus: handle(adminActivitiesApi.setStatus, withCount(setActivitiesStatus)),

  postpone: handle(adminActivitiesApi.postpone, withData(postponeActivity)),

  cancel: handle(adminActivitiesApi.cancel, withData(cancelActivity)),

  remove: handle(adminActivitiesApi.remove, changingOne(deleteActivity)),
});
