import type { InferType } from 'yup';

import { attachment } from '../../attachment';
import { endpoint } from '../../endpoint';
import { boolean, choice, object, text } from '../../fields';
import { PERSON_LIMITS } from '../../person';
import { changed, out, pageOf, pageQuery } from '../../replies';
import { SHEET_FORMATS } from '../../rules/exports';
import { byId } from '../record';

const standings = object({
  employees: out.integer,
  activated: out.integer,
  uninvited: out.integer,
  waiting: out.integer,
  invited: out.integer,
  failed: out.integer,
  uncoded: out.integer,
  coded: out.integer,
});

export type Standings = InferType<typeof standings>;

const areaRow = standings.shape({ id: out.integer, area: out.string });

export type AreaRow = InferType<typeof areaRow>;

/** Without an area, everyone. The empty one is of those who have none. */
const inArea = object({ area: text(PERSON_LIMITS.workplace) });

export const adminRosterApi = {
  export: endpoint({
    method: 'GET',
    path: 'admin/roster/export',
    summary: 'Everyone who is active and has an employee number, as a sheet that imports unchanged',
    access: 'roster.manage',
    produces: SHEET_FORMATS,
    input: object({ format: choice(SHEET_FORMATS).required() }),
    output: attachment,
  }),

  areas: endpoint({
    method: 'GET',
    path: 'admin/roster/areas',
    summary: 'How many employees of each area are invited, activated or failed',
    access: 'roster.manage',
    input: object(pageQuery),
    output: pageOf(areaRow).shape({ totals: standings }),
  }),

  invite: endpoint({
    method: 'POST',
    path: 'admin/roster/invitations',
    summary: 'Invite, in paced batches, the employees whom no invitation has reached',
    access: 'roster.manage',
    input: inArea,
    output: changed,
  }),

  remind: endpoint({
    method: 'POST',
    path: 'admin/roster/reminders',
    summary: 'Remind, in paced batches, those who were invited and have no password yet',
    access: 'roster.manage',
    input: inArea,
    output: changed,
  }),

  stop: endpoint({
    method: 'DELETE',
    path: 'admin/roster/invitations',
    summary: 'Drop the invitations and reminders that wait for their batch',
    access: 'roster.manage',
    input: object({}),
    output: changed,
  }),

  printCodes: endpoint({
    method: 'POST',
    path: 'admin/roster/codes',
    summary:
      'Activation codes for employees without email or password. `replace` renews live ones too',
    access: 'roster.manage',
    produces: ['pdf'],
    input: inArea.shape({ replace: boolean() }),
    output: attachment,
  }),

  printCode: endpoint({
    method: 'POST',
    path: 'admin/roster/codes/{id}',
    summary: 'A new activation code for one person without email, which can replace their password',
    access: 'roster.manage',
    produces: ['pdf'],
    input: byId,
    output: attachment,
  }),
};
