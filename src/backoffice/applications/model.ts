import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './operations';

export const applicationReviewFeature: Feature = {
  sagas: watchersOf(operations),
  namespaces: ['backoffice', 'applications', 'families', 'shifts'],
};
