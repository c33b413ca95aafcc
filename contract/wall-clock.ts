import { Temporal } from 'temporal-polyfill';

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
