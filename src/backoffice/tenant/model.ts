import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './sagas';

export const tenantSettingsFeature: Feature = {
  sagas: watchersOf(operations),
  namespaces: ['backoffice', 'settings'],
};
