import { domainEvent } from '../../events';

export interface SlotChange {
  slotId: number;
  activityId: number;
  /** `moved` is an edit of its time, `relocated` of its place alone, and `renamed` of its title alone. */
  kind: 'moved' | 'relocated' | 'renamed' | 'postponed' | 'cancelled';
  /** Who was booked in it, seated or not. */
  booked: { applicationId: number; personId: number }[];
  /** The manager's words, or empty. */
  text: string;
  authorId: number | null;
}

/** Emitted under the activity's lock, after one shift is written. A whole activity has `activityChanged`. */
export const slotChanged = domainEvent<SlotChange>();

/** These people were just made leads of each of these slots. */
export const leadsNamed = domainEvent<{
  slotIds: number[];
  personIds: number[];
  byId: number | null;
}>();
