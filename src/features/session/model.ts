// Only re-exports, so that the build keeps the ways of signing in out of the pages without them.
export { sessionFeature } from './sagas';
export { enter, signInFeature } from './sign-in';
export { storedSession } from './storage';
