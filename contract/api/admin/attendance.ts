import type { InferType } from 'yup';

import { endpoint } from '../../endpoint';
import { choice, id, ids, object } from '../../fields';
import { out, pageOf, pageQuery, rowsOf, searchQuery, sortBy } from '../../replies';
import { ATTENDANCES } from '../../rules/applications';
import { CREDIT_NOTES } from '../../rules/outcomes';
import { byId } from '../record';

export const ATTENDANCE_FILTERS = ['unmarked', ...ATTENDANCES] as const;

const attendee = object({
  /** The application. */
  id: out.integer,
  user_id: out.integer,
  name: out.string,
  surname: out.string,
  area: out.string,
  attendance: choice(ATTENDANCES).nullable().defined(),
  validated_hours: out.number,
  pending_hours: out.number,
});

export type Attendee = InferType<typeof attendee>;

const hoursNote = object({
  id: out.integer,
  name: out.string,
  surname: out.string,
  note: choice(CREDIT_NOTES).defined(),
});

export type HoursNote = InferType<typeof hoursNote>;

const attendedSlot = object({
  id: out.integer,
  title: out.string,
  starts_at: out.instant.nullable(),
  ends_at: out.instant.nullable(),
  /** Of the slot, or of its whole activity. */
  cancelled_at: out.instant.nullable(),
  /** The last that has begun, or else the first. */
  is_current: out.boolean,
});

export type AttendedSlot = InferType<typeof attendedSlot>;

export const adminAttendanceApi = {
  list: endpoint({
    method: 'GET',
    path: 'admin/activities/{id}/attendance',
    summary: 'The people with a seat in one slot of an activity, with their attendance and hours',
    access: 'attendance.take',
    input: object({
      id: id().required(),
      /** By default, the current one. */
      slot_id: id(),
      ...pageQuery,
      ...searchQuery,
      'filter[attendance]': choice(ATTENDANCE_FILTERS),
      sort: sortBy(['name']),
    }),
    output: pageOf(attendee),
  }),

  slots: endpoint({
    method: 'GET',
    path: 'admin/activities/{id}/attendance/slots',
    summary: 'The slots in which an activity’s attendance is taken, earliest first',
    access: 'attendance.take',
    input: byId,
    output: object({ data: rowsOf(attendedSlot) }),
  }),

  mark: endpoint({
    method: 'POST',
    path: 'admin/attendance',
    summary:
      'Mark accepted applications, or with null take the mark back. Automatic hours follow the mark',
    access: 'attendance.take',
    input: object({
      ids: ids(),
      /** Needed where someone has a seat in more than one slot. */
      slot_id: id(),
      attendance: choice(ATTENDANCES).nullable().defined(),
    }),
    output: object({
      data: object({ changed: out.integer, credited: out.integer, notes: rowsOf(hoursNote) }),
    }),
  }),
};
