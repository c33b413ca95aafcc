import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { array, choice, id, linkToken, object } from '../fields';
import { changed, out, pageOf, pageQuery, rowsOf } from '../replies';
import { MAIL_TOPICS } from '../rules/notifications';
import { byId } from './record';

const notification = object({
  id: out.integer,
  kind: out.string,
  title: out.string,
  text: out.string,
  /** What a manager wrote with it, if anything. */
  quote: out.string.nullable(),
  url: out.string,
  created_at: out.instant,
  read_at: out.instant.nullable(),
});

export type Notification = InferType<typeof notification>;

const mailChoices = object({ data: object({ muted: rowsOf(choice(MAIL_TOPICS).defined()) }) });

export const notificationsApi = {
  list: endpoint({
    method: 'GET',
    path: 'notifications/entity/{entityId}/user/{userId}',
    summary: 'A person’s notifications, newest first, and how many of them all are unread',
    access: 'notifications.read',
    input: object({ entityId: id().required(), userId: id().required(), ...pageQuery }),
    output: pageOf(notification).shape({ unread: out.integer }),
  }),

  markRead: endpoint({
    method: 'GET',
    path: 'notifications/markasread/{id}',
    summary: 'Mark a notification as read',
    access: 'notifications.read',
    input: byId,
    output: changed,
  }),

  markAllRead: endpoint({
    method: 'POST',
    path: 'notifications/markallasread',
    summary: 'Mark every notification as read',
    access: 'notifications.read',
    input: object({}),
    output: changed,
  }),

  dismiss: endpoint({
    method: 'DELETE',
    path: 'notifications/{id}',
    summary: 'Take a notification off the list',
    access: 'notifications.read',
    input: byId,
    output: changed,
  }),

  mailChoices: endpoint({
    method: 'GET',
    path: 'notifications/mail',
    summary: 'The topics about which the caller gets no mail',
    access: 'notifications.read',
    input: object({}),
    output: mailChoices,
  }),

  chooseMail: endpoint({
    method: 'POST',
    path: 'notifications/mail',
    summary:
      'Choose the topics to get no mail about. Cancellations and changes of date always go out',
    access: 'notifications.read',
    input: object({
      muted: array(choice(MAIL_TOPICS).required()).max(MAIL_TOPICS.length).required(),
    }),
    output: mailChoices,
  }),

  unsubscribe: endpoint({
    method: 'POST',
    path: 'unsubscribe',
    summary: 'Stop the mail of one topic, with the link that one of them carried',
    access: 'anyone',
    input: object({ token: linkToken() }),
    output: object({ data: object({ topic: choice(MAIL_TOPICS).defined() }) }),
  }),
};
