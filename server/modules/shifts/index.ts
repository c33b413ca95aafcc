export { personalData } from './personal-data';
export { cancelSlot, editSlot, postponeSlot } from './change';
export { createSlots } from './create';
export { leadsNamed, type SlotChange, slotChanged } from './events';
export { routes } from './handlers';
export { skipSlot } from './own';
