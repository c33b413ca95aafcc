import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './operations';

export const calendarsFeature: Feature = {
  sagas: watchersOf(operations),
  namespaces: ['calendars'],
};
