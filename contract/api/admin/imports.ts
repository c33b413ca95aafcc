import type { InferType } from 'yup';

import { attachment } from '../../attachment';
import { endpoint } from '../../endpoint';
import { array, boolean, choice, file, number, object, text } from '../../fields';
import { changed, out, pageOf, pageQuery, rowsOf } from '../../replies';
import { SHEET_FORMATS } from '../../rules/exports';
import {
  DATE_ORDERS,
  IMPORT_FIELDS,
  IMPORT_KINDS,
  IMPORT_LIMITS,
  IMPORT_STATES,
  OUTCOMES,
} from '../../rules/imports';
import { byId } from '../record';

const MAX_REVISION = 1_000_000;

export const MAX_FILE_NAME = 200;

const field = choice(IMPORT_FIELDS).defined();

/** A column that is left out maps to the empty text. */
const mappedField = choice(['', ...IMPORT_FIELDS]).defined();

const counts = object({
  new: out.integer,
  changed: out.integer,
  unchanged: out.integer,
  faulty: out.integer,
  missing: out.integer,
  flagged: out.integer,
});

export type ImportCounts = InferType<typeof counts>;

const importRow = object({
  id: out.integer,
  kind: choice(IMPORT_KINDS).defined(),
  state: choice(IMPORT_STATES).defined(),
  file_name: out.string,
  /** Null for the command line. */
  author: out.string.nullable(),
  counts,
  deactivates_missing: out.boolean,
  created_at: out.instant,
});

export type ImportRow = InferType<typeof importRow>;

const layout = object({
  sheets: rowsOf(out.string),
  sheet: out.string,
  header_row: out.integer,
  columns: rowsOf(object({ heading: out.string, example: out.string, field: mappedField })),
});

export type ImportLayout = InferType<typeof layout>;

const findings = object({
  fields: rowsOf(field),
  /** Null where no date of the file depends on it. */
  date_order: choice(DATE_ORDERS).nullable().defined(),
  /** Whether a date of the file proves that order. */
  is_order_proven: out.boolean,
  /** The titles that imported hours add as archived activities. */
  new_activities: rowsOf(out.string),
  /** A faulty row that names nobody, and so could be anyone who seems to be missing. */
  nameless_row: out.integer.nullable(),
});

export type ImportFindings = InferType<typeof findings>;

const importRecord = importRow.shape({
  revision: out.integer,
  /** A share from 0 to 1 of the reading or the applying. */
  progress: out.number,
  /** Why it was refused, or why it came back from being confirmed. */
  failure: out.string.nullable(),
  layout: layout.nullable().defined(),
  findings: findings.nullable().defined(),
  keeps_faulty_rows: out.boolean,
});

export type ImportRecord = InferType<typeof importRecord>;

const previewRow = object({
  id: out.integer,
  /** As a spreadsheet numbers it. Null for someone whom the file lacks. */
  row: out.integer.nullable(),
  person_id: out.integer.nullable(),
  cells: rowsOf(object({ field, value: out.string })),
  changes: rowsOf(object({ field, from: out.string, to: out.string })),
  is_returning: out.boolean,
  faults: rowsOf(object({ field: field.nullable(), message: out.string })),
});

export type PreviewRow = InferType<typeof previewRow>;

const oneImport = object({ data: importRecord });
const format = choice(SHEET_FORMATS).required();

export const adminImportsApi = {
  list: endpoint({
    method: 'GET',
    path: 'admin/imports',
    summary: 'The history of imports, latest first',
    access: 'roster.manage',
    input: object({ ...pageQuery, kind: choice(IMPORT_KINDS).required() }),
    output: pageOf(importRow),
  }),

  upload: endpoint({
    method: 'POST',
    path: 'admin/imports',
    summary: 'Start reading a CSV, TSV or XLSX file. It changes nothing until it is confirmed',
    access: 'roster.manage',
    upload: { field: 'file', maxBytes: IMPORT_LIMITS.bytes },
    input: object({
      kind: choice(IMPORT_KINDS).required(),
      name: text(MAX_FILE_NAME).required(),
      file: file().required(),
    }),
    output: oneImport,
  }),

  template: endpoint({
    method: 'GET',
    path: 'admin/import-template',
    summary: 'An empty sheet with the headings of an import',
    access: 'roster.manage',
    produces: SHEET_FORMATS,
    input: object({ kind: choice(IMPORT_KINDS).required(), format }),
    output: attachment,
  }),

  show: endpoint({
    method: 'GET',
    path: 'admin/imports/{id}',
    summary: 'An import: its progress, how its file was read and what it changes',
    access: 'roster.manage',
    input: byId,
    output: oneImport,
  }),

  adjust: endpoint({
    method: 'PATCH',
    path: 'admin/imports/{id}',
    summary:
      'Read the file again from another sheet, or with a field for each column, which is remembered',
    access: 'roster.manage',
    input: byId.shape({
      sheet: text(100),
      mapping: array(mappedField).max(IMPORT_LIMITS.columns),
      date_order: choice(DATE_ORDERS),
    }),
    output: oneImport,
  }),

  rows: endpoint({
    method: 'GET',
    path: 'admin/imports/{id}/rows',
    summary: 'The rows of one outcome. A finished import keeps only its faulty ones, for a time',
    access: 'roster.manage',
    input: byId.shape({ ...pageQuery, 'filter[outcome]': choice(OUTCOMES).required() }),
    output: pageOf(previewRow),
  }),

  faults: endpoint({
    method: 'GET',
    path: 'admin/imports/{id}/faults',
    summary: 'The faulty rows with their reasons, as a sheet to mend and import',
    access: 'roster.manage',
    produces: SHEET_FORMATS,
    input: byId.shape({ format }),
    output: attachment,
  }),

  confirm: endpoint({
    method: 'POST',
    path: 'admin/imports/{id}/confirm',
    summary: 'Apply what the preview of this `revision` shows, all or nothing. It mails nobody',
    access: 'roster.manage',
    input: byId.shape({
      revision: number().integer().min(1).max(MAX_REVISION).required(),
      skip_errors: boolean(),
      deactivate_missing: boolean(),
    }),
    output: oneImport,
  }),

  discard: endpoint({
    method: 'DELETE',
    path: 'admin/imports/{id}',
    summary: 'Remove an import that has not been confirmed, with its file and its rows',
    access: 'roster.manage',
    input: byId,
    output: changed,
  }),
};
