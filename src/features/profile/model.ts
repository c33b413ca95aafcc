import { type Feature, watchersOf } from '@/store/feature';

import { watchBanners } from './banners';
import { watchReminder } from './reminder';
import * as operations from './sagas';

export { selectIsReminderOpen } from './reminder';
export { loadProfile } from './sagas';

export const profileFeature: Feature = {
  sagas: [...watchersOf(operations), watchBanners, watchReminder],
  namespaces: ['profile', 'sdgs', 'talents'],
};
