import { adminContentApi as api } from '@contract/api/admin/content';

import { handle, handleInSteps, implement } from '../../http/route';
import { changingOne, withId } from '../../replies';
import { saveBanner } from './banners';
import { removeContent, saveFilter, saveInitiative, saveTag, saveTutorial } from './content';
import { moveItem } from './lists';

export const adminRoutes = implement<typeof api>({
  createBanner: handleInSteps(api.createBanner, withId(saveBanner)),
  updateBanner: handleInSteps(api.updateBanner, withId(saveBanner)),
  createTutorial: handle(api.createTutorial, withId(saveTutorial)),
  updateTutorial: handle(api.updateTutorial, withId(saveTutorial)),
  createTag: handle(api.createTag, withId(saveTag)),
  updateTag: handle(api.updateTag, withId(saveTag)),
  createFilter: handle(api.createFilter, withId(saveFilter)),
  updateFilter: handle(api.updateFilter, withId(saveFilter)),
  createInitiative: handle(api.createInitiative, withId(saveInitiative)),
  updateInitiative: handle(api.updateInitiative, withId(saveInitiative)),

  move: handle(api.move, changingOne(moveItem)),

  remove: handle(api.remove, changingOne(removeContent)),
});
