import { adminAgreementsApi, adminContractsApi, templateApi } from '@contract/api/admin/agreements';
import { agreementsApi } from '@contract/api/agreements';

import { handle, handleInSteps, implement } from '../../http/route';
import { changedCount, changingOne, withCount, withData, withId } from '../../replies';
import { activityChanged } from '../activities';
import { addTask, commitHours, removeTask, renameTask, tickTask } from './commitments';
import { exportVolunteerings } from './export';
import { contractFile, seeContract } from './files';
import { generateContract, previewContract } from './generate';
import { listVolunteerings } from './list';
import { keepOrganization, removeContract, reviewContract } from './review';
import { loadTemplate, resetTemplate, saveTemplate } from './template';
import { uploadContract } from './upload';

export { personalData } from './personal-data';
export { commitmentChanged, contractDeleted, contractMoved } from './events';
export { selectAwaitingReview } from './list';
export { addTask, commitHours, generateContract, reviewContract, tickTask, uploadContract };

export const downloads = [contractFile];

export const subscribers = [activityChanged.subscriber(keepOrganization)];

export const routes = [
  ...implement<typeof agreementsApi>({
    list: handle(agreementsApi.list, listVolunteerings),
    export: handleInSteps(agreementsApi.export, exportVolunteerings),
    tickTask: handle(agreementsApi.tickTask, changingOne(tickTask)),
    generate: handleInSteps(agreementsApi.generate, generateContract),
    see: handleInSteps(agreementsApi.see, seeContract),
    upload: handleInSteps(agreementsApi.upload, withData(uploadContract)),
  }),

  ...implement<typeof adminAgreementsApi>({
    commit: handle(adminAgreementsApi.commit, changingOne(commitHours)),
    addTask: handle(adminAgreementsApi.addTask, withId(addTask)),
    renameTask: handle(adminAgreementsApi.renameTask, changingOne(renameTask)),
    removeTask: handle(adminAgreementsApi.removeTask, changingOne(removeTask)),
  }),

  ...implement<typeof adminContractsApi>({
    approve: handle(adminContractsApi.approve, async (tx, actor, { id }) =>
      changedCount(await reviewContract(tx, actor, { id, reason: null })),
    ),
    reject: handle(adminContractsApi.reject, withCount(reviewContract)),
    remove: handle(adminContractsApi.remove, changingOne(removeContract)),
  }),

  ...implement<typeof templateApi>({
    show: handle(templateApi.show, withData(loadTemplate)),
    save: handle(templateApi.save, changingOne(saveTemplate)),
    reset: handle(templateApi.reset, withCount(resetTemplate)),
    preview: handleInSteps(templateApi.preview, previewContract),
  }),
];
