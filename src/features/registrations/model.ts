import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './sagas';

export const registrationsFeature: Feature = {
  sagas: watchersOf(operations),
  namespaces: ['registrations', 'profile', 'session'],
};
