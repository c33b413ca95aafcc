export { offlineFeature } from './sagas';
