import { operation } from '@/store/operation';
import type { Area } from '@/store/requests';
import { adminGuidePartsApi as parts } from '@contract/api/admin/guide-parts';
import { adminGuidesApi as api } from '@contract/api/admin/guides';

const stales: Area[] = ['guides', 'classroom'];

/** An activity says which guide it has. */
const ofUse: { stales: Area[] } = { stales: [...stales, 'activities'] };

export const listGuides = operation('guides/list', api.list);
export const loadGuide = operation('guides/show', api.show);
export const loadLimits = operation('guides/limits', api.limits);
export const createGuide = operation('guides/create', api.create, ofUse);
export const updateGuide = operation('guides/update', api.update, { stales });
export const duplicateGuide = operation('guides/duplicate', api.duplicate, { stales });

// Not its own area: the page of the guide would reload, and find nothing, before it is left.
export const removeGuide = operation('guides/remove', api.remove, {
  stales: ['classroom', 'activities'],
});

export const addPart = operation('guides/addPart', parts.addPart, { stales });
export const editPart = operation('guides/editPart', parts.editPart, { stales });
export const movePart = operation('guides/movePart', parts.movePart, { stales });
export const removePart = operation('guides/removePart', parts.removePart, { stales });

export const saveLink = operation('guides/saveLink', parts.saveLink, { stales });
export const saveText = operation('guides/saveText', parts.saveText, { stales });
export const loadText = operation('guides/text', parts.readText);
export const removeCaptions = operation('guides/removeCaptions', parts.removeCaptions, { stales });
export const saveQuiz = operation('guides/saveQuiz', parts.saveQuiz, { stales });
export const removeQuiz = operation('guides/removeQuiz', parts.removeQuiz, { stales });

export const loadActivityGuide = operation('guides/ofActivity', api.ofActivity);
export const attachGuide = operation('guides/attach', api.attach, ofUse);
export const detachGuide = operation('guides/detach', api.detach, ofUse);
