import { adminAuditApi } from '@contract/api/admin/audit';
import { adminPrivacyApi } from '@contract/api/admin/privacy';
import { privacyApi } from '@contract/api/privacy';

import { type Actor, requirePerson } from '../../actor';
import type { Tx } from '../../db/tx';
import { changedCount, type Command, handle, handleInSteps, implement } from '../../http/route';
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

export { selectOpenRequests } from './requests';
export { answerRequest, makeRequest };

export const subscribers = [eraseRemovedChild];

const changingOne =
  <Input>(command: Command<Input, void>) =>
  async (tx: Tx, actor: Actor, input: Input) => {
    await command(tx, actor, input);

    return changedCount(1);
  };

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
    request: handle(privacyApi.request, async (tx, actor, input) => ({
      data: await makeRequest(tx, actor, input),
    })),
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
    erase: handle(adminPrivacyApi.erase, async (tx, actor, input) =>
      changedCount(await erasePerson(tx, actor, input)),
    ),
  }),

  ...implement<typeof adminAuditApi>({
    list: handle(adminAuditApi.list, listTrail),
    export: handleInSteps(adminAuditApi.export, exportTrail),
  }),
];
