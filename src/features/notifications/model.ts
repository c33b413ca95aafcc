import { type Feature, watchersOf } from '@/store/feature';
import { keepConnected } from '@/store/socket';

import * as operations from './operations';
import { followUnread } from './sagas';

/** All that the bell needs. */
export const unreadFeature: Feature = {
  sagas: [...watchersOf(operations), followUnread, keepConnected],
  namespaces: [],
};

export const notificationsFeature: Feature = { ...unreadFeature, namespaces: ['notifications'] };

/** For the pages that a mail links to, which stand in the frame of the sign-in page. */
export const mailedPagesFeature: Feature = {
  ...unreadFeature,
  namespaces: ['notifications', 'session'],
};
