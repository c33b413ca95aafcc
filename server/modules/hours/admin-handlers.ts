import { adminHoursApi } from '@contract/api/admin/hours';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';

import type { Actor } from '../../actor';
import { paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, handleInSteps, implement } from '../../http/route';
import { changingOne, withCount } from '../../replies';
import { exportManagedHours } from './export';
import { enterGroupHours } from './group';
import { filterManagedEntries, presentEntry } from './queries';
import { correctHours, rejectHours, validateHours, voidHours } from './review';

async function listManaged(tx: Tx, actor: Actor, input: InputOf<typeof adminHoursApi.list>) {
  const { query } = await filterManagedEntries(tx, actor, input);

  return presentPage(await paginate(query, input, PAGE_SIZES.rows), (row) => ({
    ...presentEntry(tx, row),
    name: row.name,
    surname: row.surname,
    area: row.area,
  }));
}

export const adminRoutes = implement<typeof adminHoursApi>({
  list: handle(adminHoursApi.list, listManaged),
  export: handleInSteps(adminHoursApi.export, exportManagedHours),

  enter: handle(adminHoursApi.enter, withCount(enterGroupHours)),

  validate: handle(adminHoursApi.validate, withCount(validateHours)),

  reject: handle(adminHoursApi.reject, withCount(rejectHours)),

  void: handle(adminHoursApi.void, withCount(voidHours)),

  correct: handle(adminHoursApi.correct, changingOne(correctHours)),
});
