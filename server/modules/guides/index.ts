import { adminGuidePartsApi as parts } from '@contract/api/admin/guide-parts';
import { adminGuidesApi as api } from '@contract/api/admin/guides';

import { receiving } from '../../http/multipart';
import { handle, handleInSteps, implement } from '../../http/route';
import { changingOne, withCount, withData, withId } from '../../replies';
import { duplicateGuide } from './duplicate';
import { createGuide, deleteGuide, updateGuide } from './guides';
import { addPart, editPart, movePart, removePart } from './outline';
import { listGuides } from './queries';
import { removeQuiz, saveQuiz } from './quizzes';
import { removeCaptions, saveLink } from './resources';
import { loadGuide } from './tree';
import { addFile, readText, replaceFile, saveText, setCaptions } from './uploads';
import { attachGuide, detachGuide, guideOfActivity } from './uses';

export { personalData } from './personal-data';
export { requireManagedGuide } from './access';
export {
  addFile,
  addPart,
  attachGuide,
  createGuide,
  editPart,
  loadGuide,
  saveLink,
  saveQuiz,
  saveText,
  setCaptions,
};

const guideRoutes = implement<typeof api>({
  list: handle(api.list, listGuides),
  limits: handleInSteps(api.limits, async ({ files }) => ({ data: { max_bytes: files.maxBytes } })),
  show: handle(api.show, async (tx, actor, { id }) => ({ data: await loadGuide(tx, actor, id) })),
  create: handle(api.create, withId(createGuide)),
  update: handle(api.update, withId(updateGuide)),
  duplicate: handle(api.duplicate, withId(duplicateGuide)),
  remove: handle(api.remove, changingOne(deleteGuide)),

  ofActivity: handle(api.ofActivity, withData(guideOfActivity)),
  attach: handle(api.attach, changingOne(attachGuide)),
  detach: handle(api.detach, withCount(detachGuide)),
});

const partRoutes = implement<typeof parts>({
  addPart: handle(parts.addPart, withId(addPart)),
  editPart: handle(parts.editPart, withId(editPart)),
  movePart: handle(parts.movePart, withId(movePart)),
  removePart: handle(parts.removePart, changingOne(removePart)),

  saveLink: handle(parts.saveLink, withId(saveLink)),
  saveText: handleInSteps(parts.saveText, withId(saveText)),
  readText: handleInSteps(parts.readText, async (...call) => ({
    data: { markdown: await readText(...call) },
  })),
  addFile: handleInSteps(
    parts.addFile,
    withId((call, { file, ...target }) =>
      receiving(file, (receive) => addFile(call, target, receive)),
    ),
  ),
  replaceFile: handleInSteps(
    parts.replaceFile,
    withId((call, { file, ...target }) =>
      receiving(file, (receive) => replaceFile(call, target, receive)),
    ),
  ),
  setCaptions: handleInSteps(
    parts.setCaptions,
    withId((call, { file, ...target }) =>
      receiving(file, (receive) => setCaptions(call, target, receive)),
    ),
  ),
  removeCaptions: handle(parts.removeCaptions, withCount(removeCaptions)),

  saveQuiz: handle(parts.saveQuiz, withId(saveQuiz)),
  removeQuiz: handle(parts.removeQuiz, withCount(removeQuiz)),
});

export const routes = [...guideRoutes, ...partRoutes];
