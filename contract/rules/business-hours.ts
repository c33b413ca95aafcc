import { Temporal } from 'temporal-polyfill';

import { HOUR_MS } from '../time';

/** Applicants are promised an answer within this many business hours. */
export const PROMISED_HOURS = 72;

/** With one business day left, an application is marked for its reviewers. */
export const URGENT_AFTER_HOURS = 48;

const FRIDAY = 5;

export function localTimeOf(timeZone: string, instant: Date) {
  const { dayOfWeek, hour } = Temporal.Instant.fromEpochMilliseconds(
    instant.getTime(),
  ).toZonedDateTimeISO(timeZone);

  return { isBusinessDay: dayOfWeek <= FRIDAY, hour };
}

/** Moves an instant forward, or back, counting only the hours of Monday to Friday in a time zone. */
export function addBusinessHours(timeZone: string, from: Date, hours: number): Date {
  const step = Math.sign(hours);
  let time = from.getTime();

  for (let left = Math.abs(hours) * HOUR_MS; left > 0;) {
    // Going back from midnight, it is the day before that counts.
    const day = Temporal.Instant.fromEpochMilliseconds(step > 0 ? time : time - 1)
      .toZonedDateTimeISO(timeZone)
      .startOfDay();

    const edge = step > 0 ? day.add({ days: 1 }).startOfDay() : day;
    const span = Math.abs(edge.epochMilliseconds - time);
    const counted = day.dayOfWeek <= FRIDAY ? Math.min(span, left) : 0;

    time += step * (counted || span);
    left -= counted;
  }

  return new Date(time);
}
