import { type Feature, watchersOf } from '@/store/feature';
import { useRead } from '@/store/use-operation';

import * as operations from './operations';

export const usePrivacyNotice = () => useRead(operations.showPrivacyNotice, {});

export const accountsFeature: Feature = {
  sagas: watchersOf(operations),
  namespaces: ['accounts', 'session'],
};
