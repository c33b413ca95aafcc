import type { InferResult } from 'kysely';

import type { activitiesApi, Activity } from '@contract/api/activities';
import type { InputOf } from '@contract/endpoint';
import { splitList } from '@contract/fields';
import { type Page, PAGE_SIZES } from '@contract/replies';
import { CURRENT_STATUSES } from '@contract/rules/activities';

import { type Actor, personIdOf } from '../../actor';
import { isAmong, isAnyOf, ordering, paginate } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { matchesBrowseFilters } from './browse-filters';
import { presentActivity } from './presenters';
import { ACTIVITY_SORTS, selectActivities, selectStandings } from './queries';

const MAX_REMEMBERED = 1000;

type Content = InferResult<ReturnType<typeof selectActivities>>[number];

/**
 * What activities say, by revision. The database gives an activity a new random revision whenever
 * any of that changes, so an entry is never stale, and only a query in its own tenant yields its key.
 * Seats and the viewer's application are never taken from here.
 */
const contents = new Map<string, Content>();

async function contentsOf(
  tx: Tx,
  rows: { id: number; revision: string }[],
): Promise<Map<number, Content | undefined>> {
  const byId = new Map(rows.map(({ id, revision }) => [id, contents.get(revision)]));
  const missingIds = rows.map(({ id }) => id).filter((id) => !byId.get(id));
  if (missingIds.length === 0) return byId;

  for (const content of await selectActivities(tx, null)
    .where(isAnyOf('activities.id', missingIds))
    .execute()) {
    byId.set(content.id, content);
    contents.set(content.revision, content);
  }

  for (const oldest of [...contents.keys()].slice(0, -MAX_REMEMBERED)) contents.delete(oldest);

  return byId;
}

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

  const { data: standings, meta } = await paginate(query, input, PAGE_SIZES.cards, 'activities.id');
  const byId = await contentsOf(tx, standings);

  const data = standings.flatMap((standing) => {
    const content = byId.get(standing.id);

    // Absent only if it was deleted between the two statements.
    return content ? [presentActivity(tx, content, standing)] : [];
  });

  return { data, meta };
}
