export { routes } from './checklist';
export { FIRST_LINK_DAYS, foundTenant } from './found';
export { rescueAdmin } from './rescue';
