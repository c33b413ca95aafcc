import { MEGABYTE } from '../bytes';
import { MANAGED_FIELDS } from './profile';

export const IMPORT_LIMITS = { rows: 250_000, bytes: 50 * MEGABYTE, columns: 200 } as const;

/** How long an import that nobody confirms is kept, and how long the faulty rows of a finished one. */
export const IMPORT_KEEPING = { openHours: 24, faultyDays: 7 } as const;

export const IMPORT_KINDS = ['roster', 'hours'] as const;

export type ImportKind = (typeof IMPORT_KINDS)[number];

export const IMPORT_PERMISSIONS = { roster: 'roster.manage', hours: 'hours.import' } as const;

/** What a column of a file can hold. A `second_surname` is joined to the `surname` as it is read. */
export const FIELDS_OF = {
  roster: [
    'employee_number',
    'name',
    'surname',
    'second_surname',
    'email',
    'area',
    'company',
    'birthday',
    'region',
    'workplace',
    'articulator_number',
    ...MANAGED_FIELDS,
  ],
  hours: ['employee_number', 'email', 'activity', 'day', 'hours'],
} as const;

export type ImportField = (typeof FIELDS_OF)[ImportKind][number];

export const IMPORT_FIELDS: readonly ImportField[] = [
  ...new Set([...FIELDS_OF.roster, ...FIELDS_OF.hours]),
];

/** A `refused` file cannot be read as it is mapped. Nothing changes before `done`. */
export const IMPORT_STATES = ['reading', 'refused', 'ready', 'applying', 'done'] as const;

export type ImportState = (typeof IMPORT_STATES)[number];

/** The last two are employees whom the file lacks. A `flagged` one is an admin, whom no import deactivates. */
export const OUTCOMES = ['new', 'changed', 'unchanged', 'faulty', 'missing', 'flagged'] as const;

export type Outcome = (typeof OUTCOMES)[number];

export const DATE_ORDERS = ['day-first', 'month-first'] as const;

export type DateOrder = (typeof DATE_ORDERS)[number];
