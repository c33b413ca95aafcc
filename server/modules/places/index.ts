export { addressesOf, saveAddress } from './addresses';
export { findState, statesOf } from './gazetteer';
export { routes } from './handlers';
export { suggestFromGazetteer } from './suggest';
