import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { boolean, choice, id, object } from '../fields';
import { out, pageOf, pageQuery, rowsOf } from '../replies';
import { ATTENDANCES } from '../rules/applications';
import { BOOKING_STATES } from '../rules/shifts';
import { activity } from './activities';
import { slotIds } from './applications';

export const slotTime = object({
  id: out.integer,
  /** May be empty. */
  title: out.string,
  starts_at: out.instant,
  ends_at: out.instant,
});

export type SlotTime = InferType<typeof slotTime>;

export const booking = object({
  state: choice(BOOKING_STATES).defined(),
  waitlist_position: out.integer.nullable(),
});

export type SlotBooking = InferType<typeof booking>;

export const slot = slotTime.shape({
  location: object({ id: out.integer, address: out.string }).nullable().defined(),
  /** Zero is unlimited. */
  quota: out.integer,
  occupied_quota: out.integer,
  /** How many people are in its line. */
  waiting: out.integer,
  is_over: out.boolean,
  cancelled_at: out.instant.nullable(),
  cancellation_message: out.string,
  /** Empty for a visitor. */
  leads: rowsOf(object({ id: out.integer, name: out.string, surname: out.string })),
  /** The viewer's, while they hold one. */
  booking: booking
    .shape({ attendance: choice(ATTENDANCES).nullable().defined() })
    .nullable()
    .defined(),
});

export type Slot = InferType<typeof slot>;

const own = object({ user_id: id().required(), activity_id: id().required() });
const oneActivity = object({ data: activity });

export const shiftsApi = {
  list: endpoint({
    method: 'GET',
    path: 'activity/{id}/slots',
    summary: 'The shifts of an activity, earliest first, each with the caller’s booking',
    access: 'activities.browse',
    input: object({ id: id().required(), ...pageQuery }),
    output: pageOf(slot),
  }),

  book: endpoint({
    method: 'POST',
    path: 'activity/slots/book',
    summary: 'Add shifts to one’s application, with a seat or else a place in their line',
    access: 'applications.submit',
    input: own.shape({ slot_ids: slotIds().required() }),
    output: oneActivity,
  }),

  skip: endpoint({
    method: 'POST',
    path: 'activity/slots/skip',
    summary: 'Give up one shift. Giving up the only one withdraws from the activity',
    access: 'applications.submit',
    input: own.shape({ slot_id: id().required() }),
    output: oneActivity,
  }),

  swap: endpoint({
    method: 'POST',
    path: 'activity/slots/swap',
    summary: 'Move from one shift to another. If that one is full, nothing changes',
    access: 'applications.submit',
    input: own.shape({ slot_id: id().required(), to_slot_id: id().required() }),
    output: oneActivity,
  }),

  series: endpoint({
    method: 'POST',
    path: 'activity/slots/series',
    summary: 'Book every shift to come and those added later, or stop getting the new ones',
    access: 'applications.submit',
    input: own.shape({ whole_series: boolean().required() }),
    output: oneActivity,
  }),
};
