import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './operations';

export const setupFeature: Feature = { sagas: watchersOf(operations), namespaces: ['setup'] };
