import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './operations';

export const mailFeature: Feature = {
  sagas: watchersOf(operations),
  namespaces: ['backoffice', 'mail'],
};
