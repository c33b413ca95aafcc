import { adminRoutes } from './admin-handlers';
import { browseRoutes } from './handlers';

export { inScope, lockActivity, lockManagedActivities, requireManaged } from './access';
export { matchesActivityFilter, matchesPersonOrActivity } from './filters';
export { handOverActivities, selectUnfinishedOf } from './hand-over';
export { presentActivity } from './presenters';
export { ACTIVITY_SORTS, loadActivity, selectActivities } from './queries';
export { createActivity, updateActivity } from './save';

export const routes = [...browseRoutes, ...adminRoutes];
