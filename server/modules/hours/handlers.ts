import { sql } from 'kysely';

import { hoursApi } from '@contract/api/hours';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';
import { toHours } from '@contract/rules/hours';

import type { Actor } from '../../actor';
import { ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, handleInSteps, implement } from '../../http/route';
import { changingOne } from '../../replies';
import { exportOwnHours } from './export';
import { editHours, logHours, removeHours } from './log';
import {
  loadEntry,
  presentEntry,
  presentLoggable,
  selectEntries,
  selectSeatedActivities,
} from './queries';
import { earningBar, isFullyCredited } from './seats';

const SORTS = { created_at: 'hour_entries.created_at', activity_day: 'hour_entries.day' };

async function totalsOf({ db }: Tx, personId: number) {
  const { validated, pending, activities } = await db
    .selectFrom('hour_entries')
    .select([
      sql<number>`coalesce(sum(minutes) filter (where state = 'validated'), 0)`.as('validated'),
      sql<number>`coalesce(sum(minutes) filter (where state = 'pending'), 0)`.as('pending'),
      sql<number>`count(distinct activity_id) filter (where state = 'validated')`.as('activities'),
    ])
    .where('person_id', '=', personId)
    .executeTakeFirstOrThrow();

  return { validated: toHours(validated), pending: toHours(pending), activities };
}

async function listMine(tx: Tx, _: Actor, input: InputOf<typeof hoursApi.mine>) {
  const query = selectEntries(tx)
    .where('person_id', '=', input.id)
    .orderBy(ordering(SORTS, input.sort ?? '-created_at', 'hour_entries.id'));

  return {
    ...presentPage(await paginate(query, input, PAGE_SIZES.rows), (row) => presentEntry(tx, row)),
    totals: await totalsOf(tx, input.id),
  };
}

async function listLoggable(tx: Tx, _: Actor, input: InputOf<typeof hoursApi.loggable>) {
  const hasBegun = sql<boolean>`(starts_at is null
    or (starts_at at time zone ${tx.tenant.time_zone})::date <= ${tx.today})`;

  const query = selectSeatedActivities(tx, input.id)
    .where(hasBegun)
    .where(earningBar('applications'), 'is', null)
    .where(({ not }) => not(isFullyCredited))
    .orderBy('starts_at', 'desc')
    .orderBy('activities.id', 'desc');

  return presentPage(await paginate(query, input, PAGE_SIZES.options), presentLoggable);
}

export const volunteerRoutes = implement<typeof hoursApi>({
  log: handle(hoursApi.log, async (tx, actor, input) => ({
    data: await loadEntry(tx, await logHours(tx, actor, input)),
  })),

  edit: handle(hoursApi.edit, async (tx, actor, input) => {
    await editHours(tx, actor, input);

    return { data: await loadEntry(tx, input.id) };
  }),

  remove: handle(hoursApi.remove, changingOne(removeHours)),

  mine: handle(hoursApi.mine, listMine),
  export: handleInSteps(hoursApi.export, exportOwnHours),
  loggable: handle(hoursApi.loggable, listLoggable),
});
