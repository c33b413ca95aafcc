import { adminKeysApi } from '@contract/api/admin/keys';

import { handle, handleInSteps, implement } from '../../http/route';
import { changingOne } from '../../replies';
import { createKey, listKeys, revokeKey } from './keys';

export { actorOfKey, createKey, revokeKey } from './keys';
export { scopesReaching } from './scopes';
export { personalData } from './personal-data';

export const routes = implement<typeof adminKeysApi>({
  list: handle(adminKeysApi.list, (tx, _, paging) => listKeys(tx, paging)),

  // In steps, where no `Idempotency-Key` would store the reply and with it the secret.
  create: handleInSteps(adminKeysApi.create, async ({ transact, actor }, input) => ({
    data: await transact((tx) => createKey(tx, actor, input)),
  })),

  revoke: handle(adminKeysApi.revoke, changingOne(revokeKey)),
});
