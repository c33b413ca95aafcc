import type { PersonKind } from '../person';
import type { Country } from '../tenant';
import { addDays, DAY_MS } from '../time';

export const PERSON_DIMENSIONS = ['area', 'region', 'company', 'kind'] as const;

/** What a report can be filtered and broken down by. */
export const DIMENSIONS = [
  'month',
  ...PERSON_DIMENSIONS,
  'cause',
  'tag',
  'sdg',
  'modality',
  'organization',
] as const;

export type Dimension = (typeof DIMENSIONS)[number];

/** The key of the group that has no value in a dimension. */
export const NONE = '(none)';

/** Each figure, with how it reads. */
export const FIGURE_UNITS = {
  volunteers: 'count',
  participation_rate: 'share',
  validated_hours: 'count',
  paid_hours: 'count',
  own_hours: 'count',
  value: 'money',
  activities: 'count',
  beneficiaries: 'count',
  attendance_rate: 'share',
  returning_volunteers: 'count',
  satisfaction: 'score',
  courses_passed: 'count',
} as const;

export type Figure = keyof typeof FIGURE_UNITS;

const isFigure = (name: string): name is Figure => name in FIGURE_UNITS;

export const FIGURES = Object.keys(FIGURE_UNITS).filter(isFigure);

/** These say nothing in a tenant that keeps no hours. */
const OF_HOURS: readonly Figure[] = ['validated_hours', 'paid_hours', 'own_hours', 'value'];

export const figuresOf = (hasHours: boolean) =>
  FIGURES.filter((figure) => hasHours || !OF_HOURS.includes(figure));

const ENTRIES = { names: ['person', 'activity'], day: 'day', amount: 'hours' } as const;
const PEOPLE = { names: ['person'], day: 'lastDay', amount: 'hours' } as const;

/** What the rows behind each figure hold. */
export const ROW_SHAPES = {
  volunteers: PEOPLE,
  participation_rate: PEOPLE,
  returning_volunteers: PEOPLE,
  validated_hours: ENTRIES,
  paid_hours: ENTRIES,
  own_hours: ENTRIES,
  value: ENTRIES,
  activities: { ...PEOPLE, names: ['activity'] },
  beneficiaries: { names: ['activity'], day: 'day', amount: 'beneficiaries' },
  attendance_rate: { ...ENTRIES, amount: 'attended' },
  satisfaction: { ...ENTRIES, amount: 'score' },
  courses_passed: { ...ENTRIES, amount: 'passed' },
} as const satisfies Record<Figure, object>;

/** Who counts in the headcount and in the participation rate. */
export const STAFF_KINDS: readonly PersonKind[] = ['employee', 'collaborator'];

export const REPORT_LIMITS = { years: 30, hourlyRate: 10_000_000 } as const;

export const CURRENCIES: Record<Country, string> = { MX: 'MXN', AR: 'ARS' };

/** Validated hours that a volunteer is congratulated on. */
export const MILESTONES = [1, 10, 25, 50, 100, 250, 500, 1000] as const;

/** Both days are included. */
export interface Period {
  from: string;
  to: string;
}

const monthNumber = (day: string) => Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1;

const firstDayOf = (month: number) =>
  `${String(Math.floor(month / 12)).padStart(4, '0')}-${String((month % 12) + 1).padStart(2, '0')}-01`;

export const yearOf = (year: number | string): Period => ({
  from: `${year}-01-01`,
  to: `${year}-12-31`,
});

/** The calendar month, quarter or other run of `length` months that holds a day. */
export function monthsAround(day: string, length: number): Period {
  const first = monthNumber(day) - (monthNumber(day) % length);

  return { from: firstDayOf(first), to: addDays(firstDayOf(first + length), -1) };
}

/** Each month that a period touches, as `YYYY-MM`. */
export function monthsOf({ from, to }: Period): string[] {
  return Array.from({ length: monthNumber(to) - monthNumber(from) + 1 }, (_, index) =>
    firstDayOf(monthNumber(from) + index).slice(0, 7),
  );
}

/** As long, and just before. Whole months are compared with whole months, whatever their days. */
export function periodBefore(period: Period): Period {
  const { from, to } = period;

  const isWholeMonths = from.endsWith('-01') && addDays(to, 1).endsWith('-01');
  const days = (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;

  return {
    from: isWholeMonths
      ? firstDayOf(monthNumber(from) - monthsOf(period).length)
      : addDays(from, -days),
    to: addDays(from, -1),
  };
}

/** A figure as people read it. One that cannot be worked out is a dash. */
export function formatFigure(
  figure: Figure,
  value: number | null,
  { language, currency }: { language: string; currency: string },
): string {
  if (value === null) return '–';

  const options: Record<(typeof FIGURE_UNITS)[Figure], Intl.NumberFormatOptions> = {
    count: { maximumFractionDigits: 2 },
    share: { style: 'percent', maximumFractionDigits: 1 },
    money: { style: 'currency', currency, maximumFractionDigits: 0 },
    score: { minimumFractionDigits: 1, maximumFractionDigits: 1 },
  };

  return new Intl.NumberFormat(language, options[FIGURE_UNITS[figure]]).format(value);
}
