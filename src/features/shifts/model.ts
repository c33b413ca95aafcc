import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './operations';

export { blankChoice, choiceProblems, isEmptyChoice, type SlotChoice, toSlotIds } from './choice';
export { listSlots } from './operations';

export const shiftsFeature: Feature = { sagas: watchersOf(operations), namespaces: ['shifts'] };
