export { type SlotChange, slotChanged } from './events';
export { personalData } from './personal-data';

export const routes = [];
