import type { InferType } from 'yup';

import { attachment } from '../attachment';
import { endpoint } from '../endpoint';
import { array, choice, id, instant, MAX_EMAIL_LENGTH, object, text } from '../fields';
import { personName } from '../person';
import { out, rowsOf, searchQuery } from '../replies';
import { ACTIVITY_LIMITS } from '../rules/activities';
import { ATTENDANCES } from '../rules/applications';
import { DEVICE_MARK_KINDS, MAX_MARKS_SENT } from '../rules/checkin';
import { EXPORT_FORMATS } from '../rules/exports';
import { CREDIT_NOTES } from '../rules/outcomes';
import { byId } from './record';

const shift = object({
  /** The slot. */
  id: out.integer,
  activity_id: out.integer,
  activity_title: out.string,
  title: out.string,
  starts_at: out.instant.nullable(),
  ends_at: out.instant.nullable(),
  address: out.string,
});

export type Shift = InferType<typeof shift>;

const named = object({ person_id: out.integer, name: out.string, surname: out.string });

const heldShift = shift.shape({ passes: rowsOf(named.shape({ pass: out.string })) });

export type HeldShift = InferType<typeof heldShift>;

const candidate = named.shape({ area: out.string });

const listed = candidate.shape({
  pass_code: out.string,
  is_walk_in: out.boolean,
  attendance: choice(ATTENDANCES).nullable().defined(),
  arrived_at: out.instant.nullable(),
  left_at: out.instant.nullable(),
  /** When the latest of their marks was made. */
  marked_at: out.instant.nullable(),
  /** What this shift has earned them. */
  hours: out.number.nullable(),
});

export type Listed = InferType<typeof listed>;

const roll = shift.shape({
  entity_id: out.integer,
  /** Of the shift, or of its whole activity. */
  cancelled_at: out.instant.nullable(),
  credits_hours: out.boolean,
  read_at: out.instant,
  people: rowsOf(listed),
});

export type Roll = InferType<typeof roll>;

const markKey = () => text(40);

export const deviceMark = object({
  key: markKey().required(),
  kind: choice(DEVICE_MARK_KINDS).required(),
  /** When it was made, by the device's clock. A time in the future counts as now. */
  at: instant().required(),
  person_id: id(),
  /** In place of `person_id`: the key of the walk-in mark that added the person. */
  follows: markKey(),
  /** For a walk-in, in place of `person_id`: an email or an employee number. */
  identifier: text(MAX_EMAIL_LENGTH),
  /** For a walk-in who is a guest. */
  name: personName(),
  surname: personName(),
});

export type DeviceMark = InferType<typeof deviceMark>;

const receipt = object({
  accepted: rowsOf(object({ key: out.string, person_id: out.integer })),
  refused: rowsOf(object({ key: out.string, code: out.string, message: out.string })),
  /** How those who were marked stand now. A walk-in who was undone is no longer among them. */
  people: rowsOf(listed),
  notes: rowsOf(named.shape({ note: choice(CREDIT_NOTES).defined() })),
});

export type Receipt = InferType<typeof receipt>;

export const checkinApi = {
  passes: endpoint({
    method: 'GET',
    path: 'passes',
    summary:
      'My next seats and my family’s, with their passes, and the next shifts that I lead or run',
    access: 'passes.read',
    input: object({}),
    output: object({ data: object({ held: rowsOf(heldShift), led: rowsOf(shift) }) }),
  }),

  roll: endpoint({
    method: 'GET',
    path: 'checkin/{id}',
    summary: 'The whole list of a slot, for its leads and the activity’s managers',
    access: 'shifts.lead',
    input: byId,
    output: object({ data: roll }),
  }),

  mark: endpoint({
    method: 'POST',
    path: 'checkin/{id}/marks',
    summary:
      'Hand in marks, however late. Each counts once by its key, and is accepted or refused by itself',
    access: 'shifts.lead',
    input: byId.shape({
      marks: array(deviceMark.required()).min(1).max(MAX_MARKS_SENT).required(),
    }),
    output: object({ data: receipt }),
  }),

  candidates: endpoint({
    method: 'GET',
    path: 'checkin/{id}/candidates',
    summary: 'The first people who match a search and are not on the list',
    access: 'shifts.lead',
    input: byId.shape({ 'filter[search]': searchQuery['filter[search]'].min(2).required() }),
    output: object({ data: rowsOf(candidate) }),
  }),

  export: endpoint({
    method: 'GET',
    path: 'checkin/{id}/export',
    summary: 'The list of a slot, as a file',
    access: 'shifts.lead',
    produces: EXPORT_FORMATS,
    input: byId.shape({ format: choice(EXPORT_FORMATS).required() }),
    output: attachment,
  }),
};

export const shiftMessagesApi = {
  send: endpoint({
    method: 'POST',
    path: 'checkin/{id}/messages',
    summary: 'Write to the people with a seat in a slot. Jobs deliver it',
    access: 'shifts.lead',
    input: byId.shape({ message: text(ACTIVITY_LIMITS.message).required() }),
    output: object({ data: object({ recipients: out.integer }) }),
  }),
};
