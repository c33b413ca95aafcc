import { adminContentApi as api } from '@contract/api/admin/content';

import { handle, handleInSteps, implement } from '../../http/route';
import { changingOne } from '../../replies';
import { saveBanner } from './banners';
import { removeContent, saveFilter, saveInitiative, saveTag, saveTutorial } from './content';
import { moveItem } from './lists';

const replyingWithId =
  <Args extends unknown[]>(save: (...args: Args) => Promise<number>) =>
  async (...args: Args) => ({ data: { id: await save(...args) } });

export const adminRoutes = implement<typeof api>({
  createBanner: handleInSteps(api.createBanner, replyingWithId(saveBanner)),
  updateBanner: handleInSteps(api.updateBanner, replyingWithId(saveBanner)),
  createTutorial: handle(api.createTutorial, replyingWithId(saveTutorial)),
  updateTutorial: handle(api.updateTutorial, replyingWithId(saveTutorial)),
  createTag: handle(api.createTag, replyingWithId(saveTag)),
  updateTag: handle(api.updateTag, replyingWithId(saveTag)),
  createFilter: handle(api.createFilter, replyingWithId(saveFilter)),
  updateFilter: handle(api.updateFilter, replyingWithId(saveFilter)),
  createInitiative: handle(api.createInitiative, replyingWithId(saveInitiative)),
  updateInitiative: handle(api.updateInitiative, replyingWithId(saveInitiative)),

  move: handle(api.move, changingOne(moveItem)),

  remove: handle(api.remove, changingOne(removeContent)),
});
