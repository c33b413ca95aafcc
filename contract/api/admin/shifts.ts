import type { InferType } from 'yup';

import { endpoint } from '../../endpoint';
import { array, day, id, instant, number, numberChoice, object, text } from '../../fields';
import { changed, rowsOf } from '../../replies';
import { ACTIVITY_LIMITS } from '../../rules/activities';
import { SLOT_LIMITS, WEEKDAYS } from '../../rules/shifts';
import { byId } from '../record';
import { slot } from '../shifts';

const span = { starts_at: instant().required(), ends_at: instant().required() };

const slotChanges = byId.shape({
  title: text(SLOT_LIMITS.title),
  starts_at: instant(),
  ends_at: instant(),
  quota: number().integer().min(0).max(ACTIVITY_LIMITS.quota),
  location_id: id().nullable(),
  lead_ids: array(id().required()).max(SLOT_LIMITS.leads),
});

export type SlotChanges = InferType<typeof slotChanges>;

const newSlots = slotChanges.shape({
  ...span,
  /** Repeats the times on the tenant's clock, from the day of `starts_at`. 1 is Monday. */
  weekly: object({
    weekdays: array(numberChoice(WEEKDAYS).required()).min(1).max(WEEKDAYS.length).required(),
    until: day().required(),
  })
    .default(undefined)
    .optional(),
});

export type NewSlots = InferType<typeof newSlots>;

const oneSlot = object({ data: slot });

export const adminShiftsApi = {
  create: endpoint({
    method: 'POST',
    path: 'admin/activities/{id}/slots',
    summary: 'Add one shift to an activity, or with `weekly` a series of them',
    access: 'activities.manage',
    input: newSlots,
    output: object({ data: rowsOf(slot) }),
  }),

  update: endpoint({
    method: 'PATCH',
    path: 'admin/slots/{id}',
    summary: 'Change the given fields of a shift. Those booked are told of a new time or place',
    access: 'activities.manage',
    input: slotChanges,
    output: oneSlot,
  }),

  postpone: endpoint({
    method: 'POST',
    path: 'admin/slots/{id}/postpone',
    summary: 'Move one shift to a time in the future. Those booked keep their seats and are told',
    access: 'activities.manage',
    input: byId.shape({ ...span, message: text(ACTIVITY_LIMITS.message) }),
    output: oneSlot,
  }),

  cancel: endpoint({
    method: 'POST',
    path: 'admin/slots/{id}/cancel',
    summary: 'Call one shift off, and tell those booked why',
    access: 'activities.manage',
    input: byId.shape({ message: text(ACTIVITY_LIMITS.message).required() }),
    output: oneSlot,
  }),

  remove: endpoint({
    method: 'DELETE',
    path: 'admin/slots/{id}',
    summary: 'Delete a shift in which nobody is booked',
    access: 'activities.manage',
    input: byId,
    output: changed,
  }),
};
