import type { InferType } from 'yup';

import { endpoint } from '../../endpoint';
import { array, boolean, choice, object, text } from '../../fields';
import { PERSON_LIMITS } from '../../person';
import { changed, out, PAGE_SIZES, pageOf, pageQuery, rowsOf } from '../../replies';
import { ACTIVITY_LIMITS } from '../../rules/activities';
import { GROUPS, MESSAGE_KINDS } from '../../rules/notifications';
import { byId } from '../record';

export const SEGMENTS = ['states', 'areas', 'companies'] as const;

const names = () => array(text(PERSON_LIMITS.workplace).required()).max(PAGE_SIZES.options);

/** Any of the names in a list will do, every list that is given must match, and none at all is everyone. */
const segments = object({ states: names(), areas: names(), companies: names() });

export type Segments = InferType<typeof segments>;

const recipients = object({ data: object({ recipients: out.integer }) });

const sentMessage = object({
  id: out.integer,
  kind: choice(MESSAGE_KINDS).defined(),
  text: out.string,
  author: out.string.nullable(),
  recipients: out.integer,
  read: out.integer,
  created_at: out.instant,
});

export type SentMessage = InferType<typeof sentMessage>;

export const adminOutreachApi = {
  messages: endpoint({
    method: 'GET',
    path: 'admin/activities/{id}/messages',
    summary: 'What was sent about an activity, and how many people each group holds now',
    access: 'activities.manage',
    input: byId.shape(pageQuery),
    output: pageOf(sentMessage).shape({
      groups: object({ accepted: out.integer, enrolled: out.integer, waiting: out.integer }),
    }),
  }),

  message: endpoint({
    method: 'POST',
    path: 'admin/activities/{id}/messages',
    summary: 'Write to an activity’s people, by default those with a seat. Jobs deliver it',
    access: 'activities.manage',
    input: byId.shape({ message: text(ACTIVITY_LIMITS.message).required(), group: choice(GROUPS) }),
    output: recipients,
  }),

  retract: endpoint({
    method: 'DELETE',
    path: 'admin/activities/messages/{id}',
    summary:
      'Take a message or an announcement out of everyone’s notifications. Mail that has left stays',
    access: 'activities.manage',
    input: byId,
    output: changed,
  }),

  segments: endpoint({
    method: 'GET',
    path: 'admin/announcements/segments',
    summary: 'The states, areas and companies that active people are in',
    access: 'activities.announce',
    input: object({}),
    output: object({
      data: object({
        states: rowsOf(out.string),
        areas: rowsOf(out.string),
        companies: rowsOf(out.string),
      }),
    }),
  }),

  announce: endpoint({
    method: 'POST',
    path: 'admin/activities/{id}/announce',
    summary: 'Tell people who are not in an activity about it, or with `count_only` count them',
    access: 'activities.announce',
    input: segments
      .concat(byId)
      .shape({ message: text(ACTIVITY_LIMITS.message), count_only: boolean() }),
    output: recipients,
  }),
};
