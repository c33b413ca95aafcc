import type { activitiesApi, Activity } from '@contract/api/activities';
import type { InputOf } from '@contract/endpoint';
import { splitList } from '@contract/fields';
import { type Page, PAGE_SIZES } from '@contract/replies';
import { CURRENT_STATUSES } from '@contract/rules/activities';

import { type Actor, personIdOf } from '../../actor';
import { isAmong, ordering, paginate } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { matchesBrowseFilters } from './browse-filters';
import { presentStandings } from './contents';
import { ACTIVITY_SORTS, selectStandings } from './queries';

/** The busiest list: everyone asks for the same few activities, which seldom change. */
export async function listPublished(
  tx: Tx,
  actor: Actor,
  input: InputOf<typeof activitiesApi.list>,
): Promise<Page<Activity>> {
  const statuses = input['filter[status]'] ? splitList(input['filter[status]']) : CURRENT_STATUSES;

  const query = selectStandings(tx, personIdOf(actor))
    .where(isAmong('activities.status', statuses))
    .where(matchesBrowseFilters(input))
    .$if(!!input['filter[is_premium]'], (all) => all.where('is_premium', '=', true))
    .orderBy(ordering(ACTIVITY_SORTS, input.sort ?? 'activity_from', 'activities.id'));

  // The first page is read off an index, and skips nothing.
  const key = (input['page[number]'] ?? 1) > 1 ? 'activities.id' : undefined;
  const { data, meta } = await paginate(query, input, PAGE_SIZES.cards, key);

  return { data: await presentStandings(tx, data), meta };
}
