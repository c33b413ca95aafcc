import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './operations';

export const accessManagementFeature: Feature = {
  sagas: watchersOf(operations),
  namespaces: ['access', 'backoffice'],
};
