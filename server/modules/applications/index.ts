import { adminRoutes } from './admin-handlers';
import { volunteerRoutes } from './handlers';

export { personalData } from './personal-data';
export { addDependents, addPeople } from './add';
export { apply, confirm, lockAsOwn, withdraw } from './apply';
export { setAttendance } from './attendance';
export { forgetSlot } from './bookings';
export { firstDayIn } from './choice';
export { joinParty } from './companions';
export { decideApplications } from './decide';
export {
  applicationsMoved,
  type BookingMove,
  bookingsMoved,
  type Reason,
  type Cause,
  type Move,
} from './events';
export { enrol, type Enrolment, type Statement, UNCONFIRMED } from './enrol';
export { companionsOf, selectFamily } from './family';
export { groupsOf } from './groups';
export { bookParties } from './parties';
export {
  addBookings,
  emptySlot,
  extendSeries,
  followSeries,
  releaseBooking,
  swapBookings,
} from './picks';
export { isUrgent, minutesIn, selectManagedApplications } from './queries';
export { releaseFutureSeats } from './release';
export { fillSeats, moveApplications } from './seats';
export { subscribers } from './subscribers';
export { releaseWalkIn, seatWalkIn } from './walk-ins';

export const routes = [...volunteerRoutes, ...adminRoutes];
