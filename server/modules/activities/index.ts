import { representationChanged } from '../organizations';
import { adminRoutes } from './admin-handlers';
import { organisersChanged } from './events';
import { browseRoutes } from './handlers';
import { pageRoutes } from './page-handlers';
import { advanceActivities } from './status';

export { personalData } from './personal-data';
export {
  inScope,
  MANAGERS_OF_ACTIVITIES,
  lockActivity,
  lockManagedActivities,
  requireManaged,
} from './access';
export { matchesBrowseFilters } from './browse-filters';
export { type Content, presentStandings, withContents } from './contents';
export { cancelActivity, postponeActivity } from './disruptions';
export {
  type ActivityChange,
  activityChanged,
  activityDeleting,
  organisersChanged,
} from './events';
export { retagActivities } from './tags';
export { matchesActivityFilter, matchesPersonOrActivity } from './filters';
export { handOverActivities, selectUnfinishedOf } from './hand-over';
export { loadActivity } from './load';
export { saveOrganisers } from './organisers';
export { saveRecordings } from './recordings';
export { presentActivity } from './presenters';
export {
  ACTIVITY_SORTS,
  causeOfActivity,
  awaitsDecision,
  linePosition,
  seatedInSlot,
  waitlistPosition,
  instantText,
  selectActivities,
  selectStandings,
  undecidedCount,
} from './queries';
export { createActivity, updateActivity } from './save';
export { occupiedQuota, summariseSlots } from './seats';
export {
  deleteSlots,
  followSlots,
  insertSlots,
  type SlotColumns,
  stopOfferingSlots,
  updateSlot,
} from './slots';

export const routes = [...browseRoutes, ...pageRoutes, ...adminRoutes];

export const routines = [advanceActivities];

export const subscribers = [representationChanged.subscriber(organisersChanged.emit)];
