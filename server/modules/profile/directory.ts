import { directoryApi } from '@contract/api/profile';
import { PAGE_SIZES } from '@contract/replies';

import { scopeFor } from '../../actor';
import { paginate, presentPage } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { isKnownTo } from '../organizations';
import { canHoldAccount, isActive, isAdmin } from '../people';
import { addressesOf } from '../places';

function selectActive(tx: Tx) {
  return tx.db
    .selectFrom('people')
    .select(['id', 'name', 'surname'])
    .where(canHoldAccount)
    .where(isActive(tx))
    .orderBy('sort_name')
    .orderBy('id');
}

export const directoryRoutes = implement<typeof directoryApi>({
  admins: handle(directoryApi.admins, (tx, _, paging) =>
    paginate(selectActive(tx).select('email').where(isAdmin), paging, PAGE_SIZES.rows),
  ),

  users: handle(directoryApi.users, async (tx, actor, paging) => {
    const seesAddresses = scopeFor(tx.tenant, actor, 'profile.read') === 'tenant';
    const query = selectActive(tx)
      .where(isKnownTo(actor))
      .$if(seesAddresses, (people) => people.select(addressesOf('people.id').as('addresses')));

    return presentPage(
      await paginate(query, paging, PAGE_SIZES.rows),
      ({ addresses = [], ...person }) => ({ ...person, addresses }),
    );
  }),
});
