import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { array, boolean, choice, day, id, MAX_ID, object, text } from '../fields';
import { personName } from '../person';
import { changed, out, rowsOf } from '../replies';
import { FAMILY_LIMITS, OBSTACLES } from '../rules/families';
import { SLOT_LIMITS } from '../rules/shifts';
import { byId, savedId } from './record';

const ID_WIDTH = `${MAX_ID},`.length;

const member = object({
  id: out.integer,
  name: out.string,
  surname: out.string,
  is_child: out.boolean,
  /** Null for a relative, whose profile is their own. */
  birthday: out.day.nullable(),
  /** In the activity that was asked about: whether the caller has booked them, or what stands in the way. */
  is_booked: out.boolean,
  awaits_consent: out.boolean,
  awaits_review: out.boolean,
  obstacle: choice(OBSTACLES).nullable().defined(),
});

export type FamilyMember = InferType<typeof member>;

const child = object({
  name: personName().required(),
  surname: personName().required(),
  birthday: day().required(),
});

/** Whom someone books along with themselves. Children need `guardian_consent`. */
export const familyFields = {
  family_ids: array(id().required()).max(FAMILY_LIMITS.party),
  guardian_consent: boolean(),
};

export const familiesApi = {
  list: endpoint({
    method: 'GET',
    path: 'family',
    summary:
      'The caller’s relatives and children, with where each stands in `activity_id`. Ages count on the day of its next slot, preferring those of `slots`, a comma-separated list of ids',
    access: 'family.manage',
    input: object({ activity_id: id(), slots: text(SLOT_LIMITS.slots * ID_WIDTH) }),
    output: object({ data: rowsOf(member) }),
  }),

  addChild: endpoint({
    method: 'POST',
    path: 'family/children',
    summary: 'Add a child, who has no account and takes part only with the caller',
    access: 'family.manage',
    input: child,
    output: savedId,
  }),

  editChild: endpoint({
    method: 'PATCH',
    path: 'family/children/{id}',
    summary: 'Correct a child’s name or birthday',
    access: 'family.manage',
    input: child.partial().shape({ id: id().required() }),
    output: changed,
  }),

  removeChild: endpoint({
    method: 'DELETE',
    path: 'family/children/{id}',
    summary: 'Erase a child’s data, and free the seats that are still ahead',
    access: 'family.manage',
    input: byId,
    output: changed,
  }),

  bring: endpoint({
    method: 'POST',
    path: 'family/party',
    summary: 'Book family into an activity in which the caller is enrolled: all of them, or none',
    access: 'family.manage',
    input: object({
      ...familyFields,
      activity_id: id().required(),
      family_ids: familyFields.family_ids.min(1).required(),
    }),
    output: changed,
  }),

  takeOut: endpoint({
    method: 'POST',
    path: 'family/party/take-out',
    summary: 'Withdraw someone whom the caller booked. The rest of the party stays',
    access: 'family.manage',
    input: object({ activity_id: id().required(), member_id: id().required() }),
    output: changed,
  }),
};
