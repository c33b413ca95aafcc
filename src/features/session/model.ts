import { type Feature, watchersOf } from '@/store/feature';

import { checkEmail, confirmSession, signIn, signInByLink, watchSession } from './sagas';

export { storedSession } from './storage';

export const sessionFeature: Feature = {
  sagas: [watchSession, confirmSession],
  namespaces: [],
};

export const signInFeature: Feature = {
  sagas: watchersOf({ checkEmail, signIn, signInByLink }),
  namespaces: ['session'],
};
