import type { InferType } from 'yup';

import { endpoint } from '../../endpoint';
import { choice, email, file, id, object, text, webLink } from '../../fields';
import { personName, phone } from '../../person';
import { problem } from '../../problems';
import { changed, out, pageOf, pageQuery, rowsOf, searchQuery } from '../../replies';
import { MAX_IMAGE_BYTES } from '../../rules/images';
import { ORGANIZATION_LIMITS, ORGANIZATION_TYPES } from '../../rules/organizations';
import { byId, savedId } from '../record';
import { ACCOUNT_STATES } from './staff';

const organization = object({
  id: out.integer,
  bussiness_name: out.string,
  type: choice(ORGANIZATION_TYPES).defined(),
});

const described = organization.shape({
  fantasy_name: out.string,
  tax_id: out.string,
  email: out.string,
  phone: out.string,
  website: out.string,
  address: out.string,
  logo: out.string.nullable(),
  /** Null unless it is suspended. */
  suspension_reason: out.string.nullable(),
});

export type Organization = InferType<typeof described>;

const organizationRecord = described.shape({
  activities: out.integer,
  representatives: out.integer,
});

export type OrganizationRecord = InferType<typeof organizationRecord>;

const representative = object({
  id: out.integer,
  name: out.string,
  surname: out.string,
  email: out.string.nullable(),
  state: choice(ACCOUNT_STATES).defined(),
});

export type Representative = InferType<typeof representative>;

const organizationProfile = described.shape({ representatives: rowsOf(representative) });

export type OrganizationProfile = InferType<typeof organizationProfile>;

/** What its own representatives may change. Who it is in law is for admins to say. */
const contacts = object({
  fantasy_name: text(ORGANIZATION_LIMITS.name),
  email: email(),
  phone: phone(),
  website: webLink(),
  address: text(ORGANIZATION_LIMITS.address),
});

export const newOrganization = contacts.shape({
  bussiness_name: text(ORGANIZATION_LIMITS.name).required(),
  type: choice(ORGANIZATION_TYPES).required(),
  tax_id: text(ORGANIZATION_LIMITS.taxId).uppercase(),
});

export const suspension = object({ reason: text(ORGANIZATION_LIMITS.reason).required() });

export const invitee = object({
  name: personName().required(),
  surname: personName().required(),
  email: email().required(),
});

export const adminOrganizationsApi = {
  list: endpoint({
    method: 'GET',
    path: 'admin/organizations',
    summary: 'The organizations for which the caller may run activities',
    access: 'activities.manage',
    input: object(pageQuery),
    output: pageOf(organization),
  }),

  records: endpoint({
    method: 'GET',
    path: 'admin/organizations/records',
    summary: 'Every organization by name, with what uses it',
    access: 'organizations.manage',
    input: object({
      ...pageQuery,
      ...searchQuery,
      'filter[state]': choice(['active', 'suspended', '']),
    }),
    output: pageOf(organizationRecord),
  }),

  create: endpoint({
    method: 'POST',
    path: 'admin/organizations/records',
    summary: 'Add an organization',
    access: 'organizations.manage',
    input: newOrganization,
    output: savedId,
  }),

  update: endpoint({
    method: 'PATCH',
    path: 'admin/organizations/records/{id}',
    summary: 'Change the given fields of an organization',
    access: 'organizations.manage',
    input: byId.concat(newOrganization).shape({
      bussiness_name: text(ORGANIZATION_LIMITS.name).min(1, problem('required')),
      type: choice(ORGANIZATION_TYPES),
    }),
    output: changed,
  }),

  remove: endpoint({
    method: 'DELETE',
    path: 'admin/organizations/records/{id}',
    summary: 'Delete an organization that has no activities and no representatives',
    access: 'organizations.manage',
    input: byId,
    output: changed,
  }),

  suspend: endpoint({
    method: 'POST',
    path: 'admin/organizations/records/{id}/suspension',
    summary:
      'Suspend an organization: its representatives lose its activities, people and contracts',
    access: 'organizations.manage',
    input: byId.concat(suspension),
    output: changed,
  }),

  reinstate: endpoint({
    method: 'DELETE',
    path: 'admin/organizations/records/{id}/suspension',
    summary: 'Lift a suspension',
    access: 'organizations.manage',
    input: byId,
    output: changed,
  }),

  mine: endpoint({
    method: 'GET',
    path: 'admin/organizations/mine',
    summary: 'The organization that the caller represents, or null',
    access: 'organizations.represent',
    input: object({}),
    output: object({ data: organizationProfile.nullable().defined() }),
  }),

  show: endpoint({
    method: 'GET',
    path: 'admin/organizations/{id}',
    summary: 'An organization with its representatives',
    access: 'organizations.represent',
    input: byId,
    output: object({ data: organizationProfile }),
  }),

  updateContacts: endpoint({
    method: 'PATCH',
    path: 'admin/organizations/{id}',
    summary: 'Change an organization’s trade name and contacts',
    access: 'organizations.represent',
    input: byId.concat(contacts),
    output: changed,
  }),

  setLogo: endpoint({
    method: 'POST',
    path: 'admin/organizations/{id}/logo',
    summary: 'Replace an organization’s logo',
    access: 'organizations.represent',
    upload: { field: 'image', maxBytes: MAX_IMAGE_BYTES },
    input: byId.shape({ image: file().required() }),
    output: changed,
  }),

  removeLogo: endpoint({
    method: 'DELETE',
    path: 'admin/organizations/{id}/logo',
    summary: 'Remove an organization’s logo',
    access: 'organizations.represent',
    input: byId,
    output: changed,
  }),
};

const colleague = byId.shape({ person_id: id().required() });

export const representativesApi = {
  invite: endpoint({
    method: 'POST',
    path: 'admin/organizations/{id}/representatives',
    summary: 'Add a representative who has no account yet, and mail them a set-password link',
    access: 'organizations.represent',
    input: byId.concat(invitee),
    output: savedId,
  }),

  inviteAgain: endpoint({
    method: 'POST',
    path: 'admin/organizations/{id}/representatives/{person_id}/invitation',
    summary: 'Mail a fresh link to a representative who has not set a password',
    access: 'organizations.represent',
    input: colleague,
    output: changed,
  }),

  remove: endpoint({
    method: 'DELETE',
    path: 'admin/organizations/{id}/representatives/{person_id}',
    summary: 'Remove a representative. An outsider’s account is deactivated',
    access: 'organizations.represent',
    input: colleague,
    output: changed,
  }),
};
