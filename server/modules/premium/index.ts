import { adminPremiumApi } from '@contract/api/admin/premium';
import { premiumApi } from '@contract/api/premium';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { handle, implement } from '../../http/route';
import { withCount, withData } from '../../replies';
import { expirePlans } from './changes';
import { approve, decline, end, grant, listPlans } from './manage';
import { saveOffer } from './offer';
import { cancel, showStanding, subscribe } from './own';

export { personalData } from './personal-data';
export { plansChanged } from './changes';
export { holdsPlan, isLockedFor, requirePlans } from './holders';
export { grant as grantPlans, saveOffer, subscribe };

const thenStanding =
  (command: (tx: Tx, actor: Actor) => Promise<void>) => async (tx: Tx, actor: Actor) => {
    await command(tx, actor);

    return { data: await showStanding(tx, actor) };
  };

export const routes = [
  ...implement<typeof premiumApi>({
    show: handle(premiumApi.show, withData(showStanding)),
    subscribe: handle(premiumApi.subscribe, thenStanding(subscribe)),
    cancel: handle(premiumApi.cancel, thenStanding(cancel)),
  }),

  ...implement<typeof adminPremiumApi>({
    list: handle(adminPremiumApi.list, listPlans),
    grant: handle(adminPremiumApi.grant, withCount(grant)),
    approve: handle(adminPremiumApi.approve, withCount(approve)),
    decline: handle(adminPremiumApi.decline, withCount(decline)),
    end: handle(adminPremiumApi.end, withCount(end)),
    saveOffer: handle(adminPremiumApi.saveOffer, withData(saveOffer)),
  }),
];

export const routines = [expirePlans];
