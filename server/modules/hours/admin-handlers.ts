import { adminHoursApi } from '@contract/api/admin/hours';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';

import type { Actor } from '../../actor';
import { isInList, ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { changedCount, handle, implement } from '../../http/route';
import { matchesActivityFilter, matchesPersonOrActivity } from '../activities';
import { presentEntry, selectManagedEntries } from './queries';
import { correctHours, rejectHours, validateHours, voidHours } from './review';

const SORTS = {
  created_at: 'hour_entries.created_at',
  activity_day: 'hour_entries.day',
  hours: 'hour_entries.minutes',
  name: 'people.sort_name',
  activity: 'activities.sort_title',
};

async function listManaged(tx: Tx, actor: Actor, input: InputOf<typeof adminHoursApi.list>) {
  const query = selectManagedEntries(tx, actor)
    .innerJoin('people', 'people.id', 'hour_entries.person_id')
    .select(['people.name', 'people.surname'])
    .where(await matchesActivityFilter(tx, actor, 'hours.review', input['filter[activity_id]']))
    .where(isInList('hour_entries.state', input['filter[state]']))
    .where(matchesPersonOrActivity(input['filter[search]']))
    .orderBy(ordering(SORTS, input.sort ?? '-created_at', 'hour_entries.id'));

  return presentPage(await paginate(query, input, PAGE_SIZES.rows), (row) => ({
    ...presentEntry(tx, row),
    name: row.name,
    surname: row.surname,
    area: row.area,
  }));
}

export const adminRoutes = implement<typeof adminHoursApi>({
  list: handle(adminHoursApi.list, listManaged),

  validate: handle(adminHoursApi.validate, async (tx, actor, input) =>
    changedCount(await validateHours(tx, actor, input)),
  ),

  reject: handle(adminHoursApi.reject, async (tx, actor, input) =>
    changedCount(await rejectHours(tx, actor, input)),
  ),

  void: handle(adminHoursApi.void, async (tx, actor, input) =>
    changedCount(await voidHours(tx, actor, input)),
  ),

  correct: handle(adminHoursApi.correct, async (tx, actor, input) => {
    await correctHours(tx, actor, input);

    return changedCount(1);
  }),
});
