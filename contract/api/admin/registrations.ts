import type { InferType } from 'yup';

import { endpoint } from '../../endpoint';
import { choice, ids, listOf, object } from '../../fields';
import { PERSON_KINDS } from '../../person';
import { changed, out, pageOf, pageQuery, rowsOf, searchQuery, sortBy } from '../../replies';
import { keptAnswer } from '../questions';
import { byId } from '../record';

export const REGISTRATION_STATES = ['pending', 'rejected'] as const;

const registrationRow = object({
  id: out.integer,
  name: out.string,
  surname: out.string,
  email: out.string,
  phone: out.string,
  kind: choice(PERSON_KINDS).defined(),
  bussiness_name: out.string,
  employee_number: out.string.nullable(),
  /** Whose number that is, so that a reviewer can compare the names. */
  number_holder: out.string.nullable(),
  id_type: out.string.nullable(),
  id_number: out.string,
  answers: rowsOf(keptAnswer),
  state: choice(REGISTRATION_STATES).defined(),
  created_at: out.instant,
});

export type RegistrationRow = InferType<typeof registrationRow>;

export const adminRegistrationsApi = {
  list: endpoint({
    method: 'GET',
    path: 'admin/registrations',
    summary: 'Requests for an account. An approved one becomes a person and leaves this list',
    access: 'people.manage',
    input: object({
      ...pageQuery,
      ...searchQuery,
      'filter[state]': listOf(REGISTRATION_STATES),
      sort: sortBy(['created_at', 'name']),
    }),
    output: pageOf(registrationRow),
  }),

  approve: endpoint({
    method: 'POST',
    path: 'admin/registrations/approve',
    summary: 'Create the accounts and mail each a set-password link: all of them, or none',
    access: 'people.manage',
    input: object({ ids: ids() }),
    output: changed,
  }),

  reject: endpoint({
    method: 'POST',
    path: 'admin/registrations/reject',
    summary: 'Decline requests, and say so by mail',
    access: 'people.manage',
    input: object({ ids: ids() }),
    output: changed,
  }),

  remove: endpoint({
    method: 'DELETE',
    path: 'admin/registrations/{id}',
    summary: 'Delete a request without telling anyone',
    access: 'people.manage',
    input: byId,
    output: changed,
  }),
};
