import { t } from 'i18next';
import { useTranslation } from 'react-i18next';

import { type Failure, isFailure } from '@contract/failure';
import type { Problem } from '@contract/problems';
import { splitHours } from '@contract/rules/hours';
import { dayIn, lastMoment, zoneName } from '@contract/time';

import { useSite } from './site';

const DATE = { day: 'numeric', month: 'short', year: 'numeric' } as const;
const TIME = { hour: 'numeric', minute: '2-digit' } as const;

const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** Making one takes far longer than using it, and a list of cards would make a hundred. */
function dateFormat(language: string, options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify([language, options]);
  const format = dateFormats.get(key) ?? new Intl.DateTimeFormat(language, options);
  dateFormats.set(key, format);

  return format;
}

/** A narrow card breaks its line before a span of time, and never inside one. */
const unbroken = (text: string) => text.replace(/\s/g, '\u00a0').replace('–', '–\u2060');

/** Dates and numbers in the reader's language. Instants read in the tenant's zone, wherever they are. */
export function useFormat() {
  const { language } = useTranslation().i18n;
  const timeZone = useSite().time_zone;

  const dates = (options: Intl.DateTimeFormatOptions) =>
    dateFormat(language, { timeZone, ...options });
  const range = (options: Intl.DateTimeFormatOptions, from: string, to: string | Date) =>
    dates(options).formatRange(new Date(from), new Date(to));

  /** Says whose time it is to a reader whose own clock shows another. */
  function withZone(text: string, instant: string): string {
    const moment = new Date(instant);
    const clockIn = (zone?: string) => dates({ ...DATE, ...TIME, timeZone: zone }).format(moment);

    if (clockIn(timeZone) === clockIn()) return text;

    // Not by its city, whose name Chromium has only in English.
    const name = zoneName(language, timeZone, moment, 'longGeneric');

    return `${text} (${name}, ${zoneName(language, timeZone, moment, 'shortOffset')})`;
  }

  const isOneDay = (from: string, to: string) =>
    dayIn(timeZone, from) === dayIn(timeZone, lastMoment(to));

  return {
    number: (value: number) => new Intl.NumberFormat(language).format(value),

    list: (items: string[]) => new Intl.ListFormat(language).format(items),

    zone: () => zoneName(language, timeZone, new Date(), 'longGeneric'),

    day: (day: string) => dates({ ...DATE, timeZone: 'UTC' }).format(new Date(day)),

    date: (instant: string) => dates(DATE).format(new Date(instant)),

    dateTime: (instant: string) =>
      withZone(dates({ ...DATE, ...TIME }).format(new Date(instant)), instant),

    /** Without its zone, for stamps on what has happened. A time to be somewhere takes `times` or `dateTime`. */
    time: (instant: string) => dates(TIME).format(new Date(instant)),
    isOneDay,

    days: (from: string, to: string) =>
      isOneDay(from, to)
        ? dates({ ...DATE, weekday: 'short' }).format(new Date(from))
        : range(DATE, from, lastMoment(to)),

    times: (from: string, to: string) =>
      withZone(
        unbroken([from, to].map((instant) => dates(TIME).format(new Date(instant))).join(' – ')),
        from,
      ),

    duration(total: number): string {
      const { hours, minutes } = splitHours(total);

      if (minutes === 0) return t('duration.hours', { hours });

      return hours === 0
        ? t('duration.minutes', { minutes })
        : t('duration.both', { hours, minutes });
    },
  };
}

export const problemText = ({ code, values }: Problem): string =>
  t(code, { ns: 'errors', replace: values });

export function failureText(failure: Failure): string {
  const known = (['network', 'server_error'] as const).find((code) => isFailure(failure, code));

  return failure.message ?? problemText({ code: known ?? 'unexpected' });
}
