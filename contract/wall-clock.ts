import { Temporal } from 'temporal-polyfill';

import { isInstant } from './time';

// Apart from time.ts so that only the screens that edit times pay for Temporal.

/** The instant at which clocks in a time zone read `YYYY-MM-DDTHH:mm`. */
export function fromWallClock(timeZone: string, wallClock: string): string {
  return Temporal.PlainDateTime.from(wallClock)
    .toZonedDateTime(timeZone)
    .toString({ timeZoneName: 'never' });
}

/** What clocks in a time zone read at an instant, as `YYYY-MM-DDTHH:mm`. */
export function toWallClock(timeZone: string, instant: string): string {
  return Temporal.Instant.from(instant)
    .toZonedDateTimeISO(timeZone)
    .toPlainDateTime()
    .toString({ smallestUnit: 'minute' });
}

const onClock = (timeZone: string, instant: Date) =>
  Temporal.Instant.fromEpochMilliseconds(instant.getTime())
    .toZonedDateTimeISO(timeZone)
    .toPlainDateTime();

/** The milliseconds between two instants as a wall clock counts them, on which every day is as long. */
export function clockDistance(timeZone: string, from: Date, to: Date): number {
  return onClock(timeZone, from).until(onClock(timeZone, to)).total('milliseconds');
}

/** A span that far on by the wall clock: 10:00 a week later is 10:00, whatever daylight saving did. */
export function laterOnClock(
  timeZone: string,
  span: { starts_at: Date; ends_at: Date },
  milliseconds: number,
) {
  const later = (instant: Date) =>
    onClock(timeZone, instant).add({ milliseconds }).toZonedDateTime(timeZone).epochMilliseconds;

  const start = later(span.starts_at);
  const end = later(span.ends_at);

  // A start in the hour that clocks skip is pushed on, and could overtake its end.
  const length = end > start ? end - start : span.ends_at.getTime() - span.starts_at.getTime();

  return { starts_at: new Date(start), ends_at: new Date(start + length) };
}

/** The instant for what was typed in a date and time field. Anything else stays, for a schema to name. */
export const typedInstant = (timeZone: string, typed: string) =>
  isInstant(`${typed}Z`) ? fromWallClock(timeZone, typed) : typed;
