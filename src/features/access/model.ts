import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './operations';

export const accessFeature: Feature = {
  sagas: watchersOf(operations),
  namespaces: ['access', 'session'],
};
