import { addDays } from '@contract/time';

/** Where every test starts: noon in Mexico City, the time zone of a test tenant. */
export const TODAY = '2026-03-18';
export const NOW = `${TODAY}T12:00:00-06:00`;

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The day that is `offset` days from `TODAY`. */
export const day = (offset: number) => addDays(TODAY, offset);

/** A clock that stands still until a test moves it. */
export class TestClock {
  private time = Date.parse(NOW);

  now = () => new Date(this.time);

  set(instant: string) {
    this.time = Date.parse(instant);
  }

  advance(milliseconds: number) {
    this.time += milliseconds;
  }
}
