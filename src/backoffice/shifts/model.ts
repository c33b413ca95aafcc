import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './operations';

export const shiftManagementFeature: Feature = {
  sagas: watchersOf(operations),
  namespaces: ['shifts'],
};
