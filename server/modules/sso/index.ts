import { adminSsoApi } from '@contract/api/admin/sso';
import { ssoApi } from '@contract/api/sso';

import { handle, handleInSteps, implement } from '../../http/route';
import { changingOne, withCount } from '../../replies';
import {
  findConnection,
  removeConnection,
  saveConnection,
  showSettings,
  unlinkPerson,
} from './connection';
import { finishSignOn, startSignOn } from './flow';

export { personalData } from './personal-data';

export const routes = [
  ...implement<typeof ssoApi>({
    show: handle(ssoApi.show, async (tx) => {
      const connection = await findConnection(tx);

      return { data: connection ? [connection] : [] };
    }),

    start: handleInSteps(ssoApi.start, startSignOn),
    finish: handleInSteps(ssoApi.finish, finishSignOn),
  }),

  ...implement<typeof adminSsoApi>({
    show: handleInSteps(adminSsoApi.show, showSettings),

    save: handleInSteps(adminSsoApi.save, async (call, input) => {
      await saveConnection(call, input);

      return showSettings(call);
    }),

    remove: handle(adminSsoApi.remove, withCount(removeConnection)),

    unlink: handle(adminSsoApi.unlink, changingOne(unlinkPerson)),
  }),
];
