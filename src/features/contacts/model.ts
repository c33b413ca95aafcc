import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './operations';

export const contactsFeature: Feature = { sagas: watchersOf(operations), namespaces: ['contacts'] };
