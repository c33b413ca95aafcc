import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './operations';

export const registrationReviewFeature: Feature = {
  sagas: watchersOf(operations),
  namespaces: ['backoffice', 'registrations'],
};
