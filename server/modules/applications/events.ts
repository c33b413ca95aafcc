import type { ApplicationStatus } from '@contract/rules/applications';
import type { BookingState } from '@contract/rules/shifts';

import { domainEvent } from '../../events';

export interface Move {
  id: number;
  personId: number;
  activityId: number;
  from: ApplicationStatus;
  to: ApplicationStatus;
  isWaiting: boolean;
}

/** Why applications moved. `added` is by an articulator or a manager, and `advanced` by a course. */
export type Cause = 'applied' | 'added' | 'decided' | 'promoted' | 'withdrawn' | 'advanced';

export const applicationsMoved = domainEvent<{
  cause: Cause;
  moves: Move[];
  byId: number | null;
}>();

/** Why bookings moved: with their applications, by someone's own pick, or as shifts came and went. */
export interface Reason {
  cause: Cause | 'picked' | 'extended' | 'cancelled';
  byId?: number | null;
}

export interface BookingMove {
  id: number;
  applicationId: number;
  personId: number;
  activityId: number;
  slotId: number;
  /** Null for a new booking. */
  from: BookingState | null;
  to: BookingState;
}

/** Emitted for every change of a booking's state, before `applicationsMoved` where both happen. */
export const bookingsMoved = domainEvent<Required<Reason> & { moves: BookingMove[] }>();
