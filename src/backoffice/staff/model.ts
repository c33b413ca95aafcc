import { type Feature, watchersOf } from '@/store/feature';
import { useRead } from '@/store/use-operation';

import * as operations from './operations';

export const usePerson = (id: number) => useRead(operations.showPerson, { id });

export const staffFeature: Feature = {
  sagas: watchersOf(operations),
  namespaces: ['backoffice', 'staff'],
};
