import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import {
  array,
  boolean,
  choice,
  day,
  email,
  file,
  id,
  MAX_URL_LENGTH,
  number,
  object,
  text,
  webLink,
} from '../fields';
import { ROLE_NAMES } from '../permissions';
import { ID_TYPES, PERSON_LIMITS, personName, phone } from '../person';
import { out, PAGE_SIZES, pageOf, pageQuery, rowsOf } from '../replies';
import { MAX_IMAGE_BYTES } from '../rules/images';
import {
  GENDERS,
  MARITAL_STATUSES,
  PROFILE_LIMITS,
  SDG_COUNT,
  SKILL_SCORE,
} from '../rules/profile';
import { FLAGGED_SECTIONS } from '../rules/profile-questions';
import { skill } from './catalogs';
import { address, ADDRESS_SEARCH, placeId, savedAddress } from './places';
import { answers, titledQuestion } from './questions';
import { byId } from './record';
import { signedIn, talent } from './session-user';

const volunteeringFields = object({
  birthday: day().nullable(),
  gender: choice(GENDERS).nullable(),
  id_type: choice(ID_TYPES).nullable(),
  id_number: text(PERSON_LIMITS.idNumber),
  marital_status: choice(MARITAL_STATUSES).nullable(),
  phone_number: phone(),
  mobile_number: phone(),
  linkedin_url: webLink(),
  portfolio_url: webLink(),
  curriculum_url: webLink(),
  country_id: placeId().nullable(),
  state_id: placeId().nullable(),
  geolocation_cessi_id: placeId().nullable(),
  company: text(PERSON_LIMITS.workplace),
});

const optionalField = () => text(PROFILE_LIMITS.optionalField);

export const managedFields = object({
  optional_field_one: optionalField(),
  optional_field_two: optionalField(),
});

const optionalFields = managedFields.shape({
  optional_field_three: optionalField(),
  optional_field_four: optionalField(),
  optional_field_five: optionalField(),
});

const profile = object({
  id: out.integer,
  name: out.string,
  surname: out.string,
  email: out.string.nullable(),
  pending_email: out.string.nullable(),
  employee_number: out.string.nullable(),
  role_name: choice(ROLE_NAMES).defined(),
  age: out.integer.nullable(),
  is_listed: out.boolean,
  /** Listed for visitors too. */
  is_public: out.boolean,
  volunteeringFields,
  volunteeringOptionalFields: optionalFields,
  addresses: rowsOf(savedAddress),
  talent: talent.shape({ portfolio_url: out.string, curriculum_url: out.string }),
  skills: rowsOf(skill),
  interests: rowsOf(object({ id: out.integer, title: out.string })),
  sdgs: rowsOf(out.integer),
});

export type Profile = InferType<typeof profile>;

const profileReply = object({ data: profile });

/** What the personal form sends. A field that is absent is left alone. */
export const personalData = volunteeringFields.shape({
  name: personName(),
  surname: personName(),
  email: email().nullable(),
  pending_email: email()
    .nullable()
    .meta({ description: 'Null calls off a change of email. Anything else is ignored' }),
  address: address.nullable().default(undefined).optional(),
  volunteering_optional_fields: optionalFields.default(undefined).optional(),
});

export type PersonalData = InferType<typeof personalData>;

export const talentData = object({
  title: text(PROFILE_LIMITS.title),
  short_description: text(PROFILE_LIMITS.description),
});

export const skillScore = () =>
  number().integer().min(SKILL_SCORE.min).max(SKILL_SCORE.max).nullable();

const goals = () => array(number().integer().min(1).max(SDG_COUNT).required()).max(SDG_COUNT);

const link = text(MAX_URL_LENGTH).nullable();
const chosen = object({ id: id(), title: text(PERSON_LIMITS.workplace) });

const ignored = { description: 'Ignored here: another call saves it' };
const readOnly = { description: 'Refused unless it is unchanged' };

/** The rest of what reading a profile returns, so that a script can change a field and post it all back. */
const echoed = {
  volunteeringFields: volunteeringFields.default(undefined).optional(),
  volunteeringOptionalFields: optionalFields.default(undefined).optional(),
  employee_number: text(40).nullable().meta(readOnly),
  role_name: text(40).meta(readOnly),
  age: number().integer().min(0).max(999).nullable().meta(readOnly),
  addresses: array(object({ id: id(), name: text(ADDRESS_SEARCH.max), info: address }))
    .max(1)
    .meta(ignored),
  talent: talentData
    .shape({ image: link, thumbnail: link, portfolio_url: link, curriculum_url: link })
    .default(undefined)
    .optional()
    .meta(ignored),
  skills: array(chosen.shape({ url: link, evaluation: skillScore() }))
    .max(PAGE_SIZES.options)
    .meta(ignored),
  interests: array(chosen).max(PAGE_SIZES.options).meta(ignored),
  sdgs: goals().meta(ignored),
  is_listed: boolean().meta(ignored),
  is_public: boolean().meta(ignored),
};

const catalogIds = () => array(id().required()).max(PAGE_SIZES.options).required();

const answeredQuestion = titledQuestion.shape({ value: out.string, values: rowsOf(out.string) });

export type AnsweredQuestion = InferType<typeof answeredQuestion>;

const answered = object({ data: rowsOf(answeredQuestion) });

const section = choice(FLAGGED_SECTIONS).required();

export const profileApi = {
  get: endpoint({
    method: 'GET',
    path: 'user/{id}/profile',
    summary: 'The full profile of a person',
    access: 'profile.read',
    claim: 'id',
    input: byId,
    output: profileReply,
  }),

  save: endpoint({
    method: 'POST',
    path: 'profile',
    summary: 'Change personal data. A new email takes effect once it is confirmed',
    access: 'profile.edit',
    claim: 'id',
    input: personalData.shape({ id: id(), ...echoed }),
    output: signedIn,
  }),

  saveTalent: endpoint({
    method: 'POST',
    path: 'profile/talents',
    summary: 'Change the photo, the title or the short description',
    access: 'profile.edit',
    claim: 'id',
    upload: { field: 'image', maxBytes: MAX_IMAGE_BYTES },
    input: talentData.shape({ id: id(), image: file(), remove_image: boolean() }),
    output: signedIn,
  }),

  saveListing: endpoint({
    method: 'POST',
    path: 'profile/listing',
    summary: 'Join the talent catalogue, with `is_public` for visitors too, or leave it',
    access: 'profile.edit',
    input: object({ is_listed: boolean().required(), is_public: boolean() }),
    output: profileReply,
  }),

  saveSkills: endpoint({
    method: 'POST',
    path: 'profile/skills',
    summary: 'Choose skills. One that is chosen again has the score that it had',
    access: 'profile.skills',
    claim: 'id',
    input: object({ id: id(), skills: catalogIds() }),
    output: profileReply,
  }),

  saveInterests: endpoint({
    method: 'POST',
    path: 'profile/interests',
    summary: 'Choose causes of interest',
    access: 'profile.interests',
    claim: 'id',
    input: object({ id: id(), interests: catalogIds() }),
    output: profileReply,
  }),

  saveGoals: endpoint({
    method: 'POST',
    path: 'ods',
    summary: 'Choose Sustainable Development Goals',
    access: 'profile.goals',
    claim: 'id',
    input: object({
      id: id(),
      categoriesIds: goals().required(),
    }),
    output: profileReply,
  }),
};

export const answersApi = {
  customFields: endpoint({
    method: 'GET',
    path: 'customField/{entity}/{userId}',
    summary: 'The custom fields, with what a person answered',
    access: 'profile.read',
    input: object({ entity: id().required(), userId: id().required() }),
    output: answered,
  }),

  saveCustomFields: endpoint({
    method: 'POST',
    path: 'customField',
    summary: 'Answer custom fields. An absent answer is left alone, and an empty one is removed',
    access: 'profile.edit',
    input: object({ userId: id(), answers: answers().required() }),
    output: answered,
  }),

  section: endpoint({
    method: 'GET',
    path: 'user/{userId}/answers/{section}',
    summary: 'The extra questions or the questions of interest, with what a person answered',
    access: 'profile.read',
    input: object({ userId: id().required(), section }),
    output: answered,
  }),

  saveSection: endpoint({
    method: 'POST',
    path: 'profile/answers/{section}',
    summary: 'Answer the extra questions or the questions of interest',
    access: 'profile.edit',
    input: object({ userId: id(), section, answers: answers().required() }),
    output: answered,
  }),
};

const listed = object({ id: out.integer, name: out.string, surname: out.string });

export const directoryApi = {
  admins: endpoint({
    method: 'GET',
    path: 'admins',
    summary: 'The contacts of the programme: its active admins',
    access: 'directory.read',
    input: object(pageQuery),
    output: pageOf(listed.shape({ email: out.string.nullable() })),
  }),

  users: endpoint({
    method: 'GET',
    path: 'entity/{entity}/users',
    summary: 'The active people of the tenant. Only admins are given their addresses',
    access: 'directory.read',
    input: object({ entity: id().required(), ...pageQuery }),
    output: pageOf(listed.shape({ addresses: rowsOf(savedAddress) })),
  }),
};
