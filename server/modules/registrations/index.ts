import { adminRoutes } from './admin-handlers';
import { publicRoutes } from './handlers';

export { storeRegistration } from './register';

export const routes = [...publicRoutes, ...adminRoutes];
