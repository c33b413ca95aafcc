import type { InferType } from 'yup';

import { endpoint } from '../../endpoint';
import { choice, object, text } from '../../fields';
import { changed, out, pageOf, pageQuery } from '../../replies';
import { MAX_PROPOSAL_NOTE, PROPOSAL_STATES } from '../../rules/proposals';
import { byId } from '../record';

const proposal = object({
  id: out.integer,
  activity_id: out.integer,
  title: out.string,
  bussiness_name: out.string,
  state: choice(PROPOSAL_STATES).defined(),
  /** Why it was returned. */
  note: out.string.nullable(),
  submitted_at: out.instant,
});

export type Proposal = InferType<typeof proposal>;

export const returnNote = object({ note: text(MAX_PROPOSAL_NOTE).required() });

export const proposalsApi = {
  list: endpoint({
    method: 'GET',
    path: 'admin/proposals',
    summary: 'The drafts that wait for review or were returned, oldest first',
    access: 'activities.manage',
    input: object(pageQuery),
    output: pageOf(proposal),
  }),

  show: endpoint({
    method: 'GET',
    path: 'admin/activities/{id}/proposal',
    summary:
      'Where the proposal of a draft stands, or null if it is neither submitted nor returned',
    access: 'activities.manage',
    input: byId,
    output: object({ data: proposal.nullable().defined() }),
  }),

  submit: endpoint({
    method: 'POST',
    path: 'admin/activities/{id}/proposal',
    summary: 'Submit an organization’s draft for an admin to publish',
    access: 'activities.manage',
    input: byId,
    output: changed,
  }),

  withdraw: endpoint({
    method: 'POST',
    path: 'admin/activities/{id}/proposal/withdraw',
    summary: 'Take a draft back from review',
    access: 'activities.manage',
    input: byId,
    output: changed,
  }),

  publish: endpoint({
    method: 'POST',
    path: 'admin/activities/{id}/proposal/publish',
    summary: 'Publish a submitted draft',
    access: 'proposals.review',
    input: byId,
    output: changed,
  }),

  sendBack: endpoint({
    method: 'POST',
    path: 'admin/activities/{id}/proposal/return',
    summary: 'Return a submitted draft with a note',
    access: 'proposals.review',
    input: byId.concat(returnNote),
    output: changed,
  }),
};
