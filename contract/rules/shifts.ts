import { addDays } from '../time';

export const BOOKING_STATES = ['requested', 'seated', 'waiting', 'released'] as const;

export type BookingState = (typeof BOOKING_STATES)[number];

export const SLOT_LIMITS = {
  /** In one activity, cancelled ones included: twice a week for two years. */
  slots: 200,
  title: 80,
  leads: 10,
  /** How far a weekly rule reaches from its first day. */
  ruleDays: 366,
} as const;

/** As in ISO 8601: 1 is Monday and 7 is Sunday. */
export const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7] as const;

export const weekdayOf = (day: string) => new Date(day).getUTCDay() || 7;

/** The days from `first` to `until`, both included, that fall on one of the weekdays. */
export function daysOfRule(first: string, until: string, weekdays: readonly number[]): string[] {
  const days: string[] = [];

  for (let day = first; day <= until; day = addDays(day, 1)) {
    if (weekdays.includes(weekdayOf(day))) days.push(day);
  }

  return days;
}
