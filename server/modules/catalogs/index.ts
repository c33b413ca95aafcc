import { adminRoutes } from './admin-handlers';
import { publicRoutes } from './handlers';

export { selectSkills } from './handlers';
export { createCause, createItem } from './items';

export const routes = [...publicRoutes, ...adminRoutes];
