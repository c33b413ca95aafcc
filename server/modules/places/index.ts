export { addressesOf, saveAddress } from './addresses';
export { findState, statesOf } from './lookup';
export { routes } from './handlers';
export { suggestFromGazetteer } from './suggest';
