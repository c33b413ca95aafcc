import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './operations';

export const hoursReviewFeature: Feature = {
  sagas: watchersOf(operations),
  namespaces: ['backoffice', 'hours'],
};
