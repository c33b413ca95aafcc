import { activitiesApi } from '@contract/api/activities';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { loadActivity } from './load';
import { listPublished } from './published';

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
