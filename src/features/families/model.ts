import { type Feature, watchersOf } from '@/store/feature';

import * as operations from './operations';

export const familiesFeature: Feature = { sagas: watchersOf(operations), namespaces: ['families'] };
