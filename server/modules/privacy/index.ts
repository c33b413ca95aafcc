import { adminAuditApi } from '@contract/api/admin/audit';
import { adminPrivacyApi } from '@contract/api/admin/privacy';
import { privacyApi } from '@contract/api/privacy';

import { requirePerson } from '../../actor';
import { handle, handleInSteps, implement } from '../../http/route';
import { changingOne, withCount, withData } from '../../replies';
import { acceptNotice } from '../tenant';
import { exportPerson } from './archive';
import { erasePerson, eraseRemovedChild } from './erase';
import { acceptancesOf, listNotices } from './notices';
import {
  answerRequest,
  listRequests,
  makeRequest,
  requestsOf,
  responseDays,
  setResponseDays,
  withdrawRequest,
} from './requests';
import { exportTrail, listTrail } from './trail';

export { personalData } from './personal-data';
export { selectOpenRequests } from './requests';
export { adoptRules } from './rules';
export { answerRequest, makeRequest };

export const subscribers = [eraseRemovedChild];

export const routes = [
  ...implement<typeof privacyApi>({
    show: handle(privacyApi.show, async (tx, actor) => {
      const { id } = requirePerson(actor);

      return {
        data: {
          response_days: await responseDays(tx),
          acceptances: await acceptancesOf(tx, id),
          requests: await requestsOf(tx, id),
        },
      };
    }),
    accept: handle(privacyApi.accept, changingOne(acceptNotice)),
    download: handleInSteps(privacyApi.download, (call) =>
      exportPerson(call, requirePerson(call.actor)),
    ),
    request: handle(privacyApi.request, withData(makeRequest)),
    withdraw: handle(privacyApi.withdraw, changingOne(withdrawRequest)),
  }),

  ...implement<typeof adminPrivacyApi>({
    show: handle(adminPrivacyApi.show, async (tx) => ({
      data: { response_days: await responseDays(tx), notices: await listNotices(tx) },
    })),
    setResponseDays: handle(adminPrivacyApi.setResponseDays, changingOne(setResponseDays)),
    list: handle(adminPrivacyApi.list, listRequests),
    answer: handle(adminPrivacyApi.answer, changingOne(answerRequest)),
    download: handleInSteps(adminPrivacyApi.download, exportPerson),
    erase: handle(adminPrivacyApi.erase, withCount(erasePerson)),
  }),

  ...implement<typeof adminAuditApi>({
    list: handle(adminAuditApi.list, listTrail),
    export: handleInSteps(adminAuditApi.export, exportTrail),
  }),
];
