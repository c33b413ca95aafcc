import { loadProfile } from '@/features/profile/model';
import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './operations';

export const catalogsFeature: Feature = {
  sagas: watchersOf({ ...operations, loadProfile }),
  namespaces: ['backoffice', 'catalogs', 'profile'],
};
