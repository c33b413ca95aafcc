import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { boolean, choice, email, id, object, text } from '../fields';
import {
  employeeNumber,
  ID_TYPES,
  PERSON_KINDS,
  PERSON_LIMITS,
  personName,
  phone,
} from '../person';
import { problem } from '../problems';
import { out } from '../replies';
import { answers } from './questions';

export const registration = object({
  email: email().required(problem('email_mandatory')),
  name: personName().required(),
  surname: personName().required(),
  phone: phone(),
  bussiness_name: text(PERSON_LIMITS.workplace),
  employee_number: employeeNumber(),
  is_it_family: boolean(),
  collaborator_type: choice(PERSON_KINDS),
  id_type: choice(ID_TYPES).nullable(),
  id_number: text(PERSON_LIMITS.idNumber),
  user_type: choice(['user', 'initiative-manager']),
  customFields: answers(),
});

export type Registration = InferType<typeof registration>;

export const registrationsApi = {
  captcha: endpoint({
    method: 'GET',
    path: 'captcha',
    summary: 'An ALTCHA challenge. Its solution goes, as base64 JSON, in the `captcha` header',
    access: 'anyone',
    input: object({}),
    output: object({
      data: object({
        signature: out.string,
        parameters: object({
          algorithm: out.string,
          nonce: out.string,
          salt: out.string,
          cost: out.integer,
          keyLength: out.integer,
          keyPrefix: out.string,
          expiresAt: out.integer.optional(),
        }),
      }),
    }),
  }),

  register: endpoint({
    method: 'POST',
    path: 'sendMailRegister',
    summary: 'Ask for an account. It needs a solved captcha in the `captcha` header',
    access: 'anyone',
    input: registration,
    output: object({ exist: out.boolean, reviewed: out.boolean }),
  }),

  validateNumber: endpoint({
    method: 'POST',
    path: 'entity/{entity}/employee-numbers/validate',
    summary: 'Whether a number is that of one of the tenant’s active people',
    access: 'anyone',
    input: object({ entity: id().required(), employee: employeeNumber().required() }),
    output: object({ valid: out.boolean }),
  }),

  checkNumber: endpoint({
    method: 'POST',
    path: 'checkEmployeeNumberColaborator',
    summary:
      'Whether someone has already registered as a number’s employee. Relatives may share one',
    access: 'anyone',
    input: object({ employee_number: employeeNumber().required(), user_type: text(40) }),
    output: object({ exists: out.boolean }),
  }),
};
