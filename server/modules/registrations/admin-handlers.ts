import { sql } from 'kysely';

import { adminRegistrationsApi } from '@contract/api/admin/registrations';
import type { InputOf } from '@contract/endpoint';
import { PAGE_SIZES } from '@contract/replies';

import type { Actor } from '../../actor';
import { containsWords, isAnyOf, isInList, ordering, paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { changedCount, withCount } from '../../replies';
import { audit, auditEach } from '../audit';
import { queueMail } from '../mail';
import { fullNameIn } from '../people';
import { approveRegistrations, lockRequests } from './approve';

const SORTS = { created_at: 'created_at', name: 'search_text' };

const numberHolder = sql<string | null>`(
  select ${fullNameIn()} from people where employee_number = registrations.employee_number)`;

async function listRequests(
  { db }: Tx,
  _: Actor,
  input: InputOf<typeof adminRegistrationsApi.list>,
) {
  const query = db
    .selectFrom('registrations')
    .selectAll()
    .select(numberHolder.as('number_holder'))
    .where(isInList('state', input['filter[state]']))
    .where(containsWords('search_text', input['filter[search]'] ?? ''))
    .orderBy(ordering(SORTS, input.sort ?? 'created_at', 'id'));

  return presentPage(await paginate(query, input, PAGE_SIZES.rows), (row) => ({
    ...row,
    bussiness_name: row.business_name,
    created_at: row.created_at.toISOString(),
  }));
}

async function rejectRequests(tx: Tx, actor: Actor, { ids }: { ids: number[] }): Promise<number> {
  const pendingIds = (await lockRequests(tx, ids))
    .filter(({ state }) => state === 'pending')
    .map(({ id }) => id);

  await tx.db
    .updateTable('registrations')
    .set({ state: 'rejected' })
    .where(isAnyOf('id', pendingIds))
    .execute();
  await queueMail(
    tx,
    'registrationRejected',
    pendingIds.map((id) => ({ registration_id: id })),
  );
  await auditEach(tx, actor, 'registration.rejected', pendingIds);

  return pendingIds.length;
}

export const adminRoutes = implement<typeof adminRegistrationsApi>({
  list: handle(adminRegistrationsApi.list, listRequests),

  approve: handle(adminRegistrationsApi.approve, withCount(approveRegistrations)),

  reject: handle(adminRegistrationsApi.reject, withCount(rejectRequests)),

  remove: handle(adminRegistrationsApi.remove, async (tx, actor, { id }) => {
    await lockRequests(tx, [id]);
    await tx.db.deleteFrom('registrations').where('id', '=', id).execute();
    await audit(tx, actor, [{ kind: 'registration.deleted', subjectId: id }]);

    return changedCount(1);
  }),
});
