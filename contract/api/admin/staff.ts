import type { InferType } from 'yup';

import { endpoint } from '../../endpoint';
import { boolean, choice, email, id, ids, listOf, localPath, object, text } from '../../fields';
import { ROLES } from '../../permissions';
import { employeeNumber, PERSON_KINDS, PERSON_LIMITS, personName } from '../../person';
import { problem } from '../../problems';
import { changed, out, pageOf, pageQuery, rowsOf, searchQuery, sortBy } from '../../replies';
import { byId } from '../record';

/** `listed` people are known to the tenant but have not set a password yet. */
export const ACCOUNT_STATES = ['active', 'listed', 'inactive'] as const;

export type AccountState = (typeof ACCOUNT_STATES)[number];

const personRow = object({
  id: out.integer,
  name: out.string,
  surname: out.string,
  email: out.string.nullable(),
  role: choice(ROLES).defined(),
  kind: out.string,
  employee_number: out.string.nullable(),
  area: out.string,
  region: out.string,
  company: out.string,
  state: choice(ACCOUNT_STATES).defined(),
  created_at: out.instant,
});

export type PersonRow = InferType<typeof personRow>;

const namedPerson = object({ id: out.integer, name: out.string, surname: out.string });

const personRecord = personRow.shape({
  organization_id: out.integer.nullable(),
  /** The number of the employee whose relative this is. */
  relative_of: out.string.nullable(),
  is_suspended: out.boolean,
  workplace: out.string,
  articulator: namedPerson.nullable().defined(),
  relatives: rowsOf(namedPerson),
  /** What someone else has to take over when this person leaves. */
  dependents: out.integer,
  activities: rowsOf(object({ id: out.integer, title: out.string })),
});

export type PersonRecord = InferType<typeof personRecord>;

const personChanges = object({
  name: personName().min(1, problem('required')),
  surname: personName().min(1, problem('required')),
  email: email().nullable(),
  role: choice(ROLES),
  kind: choice(PERSON_KINDS),
  employee_number: employeeNumber().nullable(),
  relative_of: employeeNumber().nullable(),
  organization_id: id().nullable(),
  area: text(PERSON_LIMITS.workplace),
  region: text(PERSON_LIMITS.workplace),
  company: text(PERSON_LIMITS.workplace),
  workplace: text(PERSON_LIMITS.workplace),
});

export type PersonChanges = InferType<typeof personChanges>;

export const newPerson = personChanges.shape({
  name: personName().required(),
  surname: personName().required(),
  invite: boolean(),
});

const onePerson = object({ data: personRecord });

export const adminStaffApi = {
  list: endpoint({
    method: 'GET',
    path: 'admin/people',
    summary: 'The tenant’s people. A search matches the start of any word of name, email or number',
    access: 'people.manage',
    input: object({
      ...pageQuery,
      ...searchQuery,
      'filter[state]': choice([...ACCOUNT_STATES, '']),
      'filter[role]': listOf(ROLES),
      'filter[articulator_id]': id(),
      sort: sortBy(['name', 'role', 'created_at']),
    }),
    output: pageOf(personRow),
  }),

  show: endpoint({
    method: 'GET',
    path: 'admin/people/{id}',
    summary: 'One person, with who and what depends on them',
    access: 'people.manage',
    input: byId,
    output: onePerson,
  }),

  create: endpoint({
    method: 'POST',
    path: 'admin/people',
    summary: 'Add a person, and with `invite` mail them a set-password link',
    access: 'people.manage',
    input: newPerson,
    output: onePerson,
  }),

  update: endpoint({
    method: 'PATCH',
    path: 'admin/people/{id}',
    summary: 'Change the given fields of a person and leave the others alone',
    access: 'people.manage',
    input: personChanges.concat(byId),
    output: onePerson,
  }),

  invite: endpoint({
    method: 'POST',
    path: 'admin/people/invite',
    summary: 'Mail people a link with which to set their password',
    access: 'people.manage',
    input: object({ ids: ids() }),
    output: changed,
  }),

  sendLink: endpoint({
    method: 'POST',
    path: 'admin/people/{id}/sign-in-link',
    summary: 'Mail a person a link that signs them in once, and then opens `url`',
    access: 'people.manage',
    input: byId.shape({ url: localPath() }),
    output: changed,
  }),

  deactivate: endpoint({
    method: 'POST',
    path: 'admin/people/{id}/deactivate',
    summary: 'Sign a person out for good, free their future seats and suspend their relatives',
    access: 'people.manage',
    input: byId,
    output: onePerson,
  }),

  reactivate: endpoint({
    method: 'POST',
    path: 'admin/people/{id}/reactivate',
    summary: 'Let a person, and the relatives suspended with them, sign in again',
    access: 'people.manage',
    input: byId,
    output: onePerson,
  }),

  assignArticulator: endpoint({
    method: 'POST',
    path: 'admin/people/articulator',
    summary: 'Make people the dependents of an articulator, or with null of nobody',
    access: 'people.manage',
    input: object({ ids: ids(), articulator_id: id().nullable().defined() }),
    output: changed,
  }),

  handOver: endpoint({
    method: 'POST',
    path: 'admin/people/{id}/hand-over',
    summary: 'Pass a person’s unfinished activities or their dependents to a successor',
    access: 'people.manage',
    input: byId.shape({
      what: choice(['activities', 'dependents']).required(),
      successor_id: id().required(),
    }),
    output: changed,
  }),
};
