import type { InferType } from 'yup';

import { attachment } from '../attachment';
import { endpoint } from '../endpoint';
import { boolean, choice, file, id, instant, listOf, numberChoice, object } from '../fields';
import { changed, out, pageOf, pageQuery, rowsOf, searchQuery, sortBy } from '../replies';
import { ACTIVITY_STATUSES } from '../rules/activities';
import { MAX_CONTRACT_BYTES, REVIEW_STATES, UPLOAD_STATUSES } from '../rules/agreements';
import { APPLICATION_STATUSES } from '../rules/applications';
import { SHEET_FORMATS } from '../rules/exports';
import { byId } from './record';

const task = object({ id: out.integer, title: out.string, completed: out.boolean });

export type Task = InferType<typeof task>;

const version = object({
  id: out.integer,
  state: choice(['generated', ...REVIEW_STATES]).defined(),
  name: out.string,
  type: out.string,
  last_modified: out.instant,
  /** It answers only to the cookie of someone who reaches the volunteering. */
  url: out.string,
  reason: out.string.nullable(),
  created_at: out.instant,
});

export type ContractVersion = InferType<typeof version>;

const volunteering = object({
  id: out.integer,
  volunteering_id: out.integer,
  user_id: out.integer,
  name: out.string,
  email: out.string.nullable(),
  bussiness_name: out.string,
  fantasy_name: out.string,
  logo: out.string.nullable(),
  activity_id: out.integer,
  title: out.string,
  status: numberChoice(ACTIVITY_STATUSES).defined(),
  cancelled: out.boolean,
  status_postulation: numberChoice(APPLICATION_STATUSES).defined(),
  /** They were added by someone else, and have yet to accept the terms. */
  awaits_consent: out.boolean,
  from: out.instant.nullable(),
  to: out.instant.nullable(),
  /** Zero where none are agreed. */
  committed_hours: out.number,
  /** Validated hours. */
  actual_hours: out.number,
  pending_hours: out.number,
  terms_description: out.string,
  tasks: rowsOf(task),
  requires_contract: out.boolean,
  upload_status: choice(UPLOAD_STATUSES).defined(),
  /** The latest signed contract. */
  file: version.nullable().defined(),
  /** Every contract, generated or signed, newest first. */
  versions: rowsOf(version),
  can_manage: out.boolean,
});

export type Volunteering = InferType<typeof volunteering>;

const listQuery = object({
  userId: id().required(),
  ...searchQuery,
  'filter[status]': listOf(ACTIVITY_STATUSES),
  'filter[status_postulation]': numberChoice(APPLICATION_STATUSES),
  'filter[actions]': numberChoice([0, 1, 2]).meta({
    description: 'Unless 0, only rows with a contract to be approved or a task to be done',
  }),
  'filter[upload_status]': listOf(UPLOAD_STATUSES),
  'filter[volunteering_id]': id(),
  'filter[own]': boolean().meta({ description: 'What a manager does as a volunteer' }),
  sort: sortBy(['name', 'activity', 'from']),
});

export type VolunteeringQuery = InferType<typeof listQuery>;

export const agreementsApi = {
  list: endpoint({
    method: 'GET',
    path: 'management/{userId}',
    summary: 'The volunteerings that a person reaches: their own, their organization’s or all',
    access: 'agreements.read',
    input: listQuery.shape(pageQuery),
    output: pageOf(volunteering),
  }),

  export: endpoint({
    method: 'GET',
    path: 'management/{userId}/export',
    summary: 'The same rows as a sheet',
    access: 'agreements.read',
    produces: SHEET_FORMATS,
    input: listQuery.shape({ format: choice(SHEET_FORMATS).required() }),
    output: attachment,
  }),

  tickTask: endpoint({
    method: 'POST',
    path: 'tasks/{id}/completion',
    summary: 'Mark a task as completed, or as not',
    access: 'agreements.read',
    input: byId.shape({ completed: boolean().required() }),
    output: changed,
  }),

  generate: endpoint({
    method: 'GET',
    path: 'generateContract/volunteeringId/{id}',
    summary: 'The contract to be signed. It is drawn anew only when its particulars have changed',
    access: 'contracts.download',
    produces: ['pdf'],
    input: byId,
    output: attachment,
  }),

  see: endpoint({
    method: 'GET',
    path: 'seeContract/volunteeringId/{id}',
    summary: 'The latest signed contract, as it was uploaded',
    access: 'agreements.read',
    produces: ['pdf'],
    input: byId,
    output: attachment,
  }),

  upload: endpoint({
    method: 'POST',
    path: 'contractUpload/volunteeringId/{id}',
    summary: 'Hand in a signed contract for review. Earlier ones are kept',
    access: 'agreements.read',
    upload: { field: 'file', maxBytes: MAX_CONTRACT_BYTES },
    input: byId.shape({ file: file().required(), last_modified: instant() }),
    output: object({ data: volunteering }),
  }),
};
