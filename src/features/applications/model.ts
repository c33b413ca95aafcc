import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './sagas';

export const applicationsFeature: Feature = {
  sagas: watchersOf(operations),
  namespaces: ['activities', 'applications'],
};
