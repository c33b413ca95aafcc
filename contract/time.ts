export const MINUTE_MS = 60_000;
export const HOUR_MS = 3_600_000;
export const DAY_MS = 86_400_000;

// Wide enough for any birthday or plan, and narrow enough to catch a mistyped year.
const DAY_PATTERN = /^(19|20|21)\d\d-\d\d-\d\d$/;
const INSTANT_PATTERN = /^(.{10})T([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d{1,9})?)?(Z|[+-]\d\d:\d\d)$/;

export function isDay(value: string): boolean {
  const midnight = new Date(value);

  return (
    DAY_PATTERN.test(value) &&
    !Number.isNaN(midnight.getTime()) &&
    midnight.toISOString().startsWith(value)
  );
}

export function isInstant(value: string): boolean {
  const day = INSTANT_PATTERN.exec(value)?.[1];

  return day !== undefined && isDay(day) && !Number.isNaN(Date.parse(value));
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

// Building a formatter costs far more than using one, and every request needs its tenant's day.
const dayFormats = new Map<string, Intl.DateTimeFormat>();

/** The calendar day on which an instant falls in a time zone. */
export function dayIn(timeZone: string, instant: Date | string): string {
  const format =
    dayFormats.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
  dayFormats.set(timeZone, format);

  const [month, day, year] = format.format(new Date(instant)).split('/');

  return `${year}-${month}-${day}`;
}

/** The last instant within a span that ends at `end`. What ends at midnight belongs to the day before. */
export const lastMoment = (end: Date | string) => new Date(new Date(end).getTime() - 1);

export function isTimeZone(name: string): boolean {
  // Intl also takes abbreviations such as CST, which Temporal refuses and PostgreSQL reads otherwise.
  if (name !== 'UTC' && !name.includes('/')) return false;

  try {
    dayIn(name, new Date(0));
    return true;
  } catch {
    return false;
  }
}

/** A zone as people call it. The default style gives, for instance, "hora de Ciudad de México". */
export function zoneName(
  language: string,
  timeZone: string,
  instant: Date,
  timeZoneName: Intl.DateTimeFormatOptions['timeZoneName'] = 'shortGeneric',
): string {
  const parts = new Intl.DateTimeFormat(language, { timeZone, timeZoneName }).formatToParts(
    instant,
  );

  return parts.find(({ type }) => type === 'timeZoneName')?.value ?? timeZone;
}
