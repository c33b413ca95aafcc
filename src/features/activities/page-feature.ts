import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './page-operations';

/** What an activity's own page needs besides `activitiesFeature`. */
export const activityPageFeature: Feature = {
  sagas: watchersOf(operations),
  // Goals are named in the profile's wording, and types of organization in discovery's.
  namespaces: ['activities', 'sdgs', 'discovery'],
};
