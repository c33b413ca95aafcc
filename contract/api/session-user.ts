import type { InferType } from 'yup';

import { choice, object } from '../fields';
import { ROLE_NAMES } from '../permissions';
import { out, rowsOf } from '../replies';
import { MISSABLE_FIELDS } from '../rules/profile';
import { savedAddress } from './places';

export const talent = object({
  image: out.string.nullable(),
  thumbnail: out.string.nullable(),
  title: out.string,
  short_description: out.string,
});

const sessionUser = object({
  id: out.integer,
  name: out.string,
  surname: out.string,
  email: out.string.nullable(),
  employee_number: out.string.nullable(),
  role_name: choice(ROLE_NAMES).defined(),
  holds_premium: out.boolean,
  url: out.string.nullable(),
  api_tour: out.string,
  policy_accept: out.boolean,
  talent,
  addresses: rowsOf(savedAddress),
  must_complete_profile: out.boolean,
  missing_profile_fields: rowsOf(choice(MISSABLE_FIELDS).defined()),
});

export type SessionUser = InferType<typeof sessionUser>;

/** The reply of whatever shows or changes the signed-in person. */
export const signedIn = object({ data: rowsOf(sessionUser) });

const secondStep = object({
  ticket: out.string,
  /** A code, or first an app to get one from. */
  needs: choice(['code', 'set-up']).defined(),
  url: out.string.nullable(),
});

export type SecondStep = InferType<typeof secondStep>;

/** The reply of a sign-in: the person, or else nobody and the step that is still owed. */
export const signInOutcome = signedIn.shape({
  second_step: secondStep.optional().default(undefined),
});

export type SignInOutcome = InferType<typeof signInOutcome>;
