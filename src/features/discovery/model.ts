import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './operations';

export { listBanners, listTutorials, loadFilters } from './operations';

export const discoveryFeature: Feature = {
  sagas: watchersOf(operations),
  namespaces: ['discovery', 'sdgs'],
};
