import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { id, object } from '../fields';
import { changed, out, pageOf, pageQuery } from '../replies';
import { byId } from './record';

export const recording = object({
  id: out.integer,
  name: out.string,
  date: out.day,
  url: out.string,
});

export const teamMember = object({
  id: out.integer,
  name: out.string,
  surname: out.string,
  image: out.string.nullable(),
});

const management = object({
  is_managed: out.boolean,
  /** How many people opened the donation link. Null for someone who does not manage the activity. */
  interested: out.integer.nullable(),
});

export type Management = InferType<typeof management>;

const pageOfActivity = object({ id: id().required(), ...pageQuery });

export const activityPageApi = {
  team: endpoint({
    method: 'GET',
    path: 'activity/{id}/volunteersAccepted',
    summary: 'The accepted volunteers, for one of them or a manager of the activity',
    access: 'directory.read',
    input: pageOfActivity,
    output: pageOf(teamMember),
  }),

  recordings: endpoint({
    method: 'GET',
    path: 'activity/{id}/recordings',
    summary: 'The recordings by date, for an accepted volunteer or a manager of the activity',
    access: 'directory.read',
    input: pageOfActivity,
    output: pageOf(recording),
  }),

  management: endpoint({
    method: 'GET',
    path: 'activity/{id}/management',
    summary: 'Whether the caller manages an activity, and what only its managers see on its page',
    access: 'activities.browse',
    input: byId,
    output: object({ data: management }),
  }),

  showInterest: endpoint({
    method: 'POST',
    path: 'interestedLink',
    summary: 'Note that the caller opened the donation link. Each person counts once',
    access: 'applications.submit',
    input: object({ activity_id: id().required(), user_id: id().required() }),
    output: changed,
  }),
};
