import { adminRoutes } from './admin-handlers';
import { volunteerRoutes } from './handlers';

export { personalData } from './personal-data';
export { claimParticipation, type Credits, settleAttendance } from './credit';
export { hoursReviewed } from './events';
export { logHours } from './log';
export { loadHoursOf, type PastEntry, recordPastHours } from './past';
export { selectManagedEntries } from './queries';
export { correctHours, rejectHours, validateHours } from './review';
export {
  lockManagedSeats,
  missedEverySlot,
  requireHeld,
  requireSlotHeld,
  type Seat,
  selectBookedSeats,
  selectSeats,
} from './seats';
export { settleStays } from './stays';

export const routes = [...volunteerRoutes, ...adminRoutes];
