import { activitiesApi } from '@contract/api/activities';
import type { InputOf } from '@contract/endpoint';
import { splitList } from '@contract/fields';
import { PAGE_SIZES } from '@contract/replies';
import { CURRENT_STATUSES } from '@contract/rules/activities';

import { type Actor, personIdOf } from '../../actor';
import { containsWords, isAnyOf, ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { presentActivity } from './presenters';
import { ACTIVITY_SORTS, loadActivity, selectActivities } from './queries';

async function listPublished(tx: Tx, actor: Actor, input: InputOf<typeof activitiesApi.list>) {
  const statuses = input['filter[status]'] ? splitList(input['filter[status]']) : CURRENT_STATUSES;

  const query = selectActivities(tx, personIdOf(actor))
    .where(isAnyOf('activities.status', statuses))
    .where(containsWords('search_text', input['filter[withTitle]'] ?? ''))
    .orderBy(ordering(ACTIVITY_SORTS, input.sort ?? 'activity_from', 'activities.id'));

  return presentPage(await paginate(query, input, PAGE_SIZES.cards), (row) =>
    presentActivity(tx, row),
  );
}

async function showOne(tx: Tx, actor: Actor, { id }: { id: number }) {
  return { data: [await loadActivity(tx, actor, id)] };
}

export const browseRoutes = implement<typeof activitiesApi>({
  listWithUser: handle(activitiesApi.listWithUser, (tx, actor, input) =>
    listPublished(tx, actor, {
      ...input,
      'filter[status]': input['filter[view_activities.status]'],
    }),
  ),
  showWithUser: handle(activitiesApi.showWithUser, showOne),
  list: handle(activitiesApi.list, listPublished),
  show: handle(activitiesApi.show, showOne),
});
