import type { InferType } from 'yup';

import { endpoint } from '../../endpoint';
import { choice, ids, listOf, object } from '../../fields';
import { changed, out, pageOf, pageQuery, searchQuery, sortBy } from '../../replies';

export const MAIL_KINDS = [
  'invitation',
  'reminder',
  'welcome',
  'reset',
  'accountExists',
  'signIn',
  'confirmEmail',
  'twoStepOn',
  'twoStepCodes',
  'twoStepOff',
  'registrationReceived',
  'registrationRejected',
  'notification',
] as const;

export type MailKind = (typeof MAIL_KINDS)[number];

/** `retrying` has failed and will be tried again by itself; `failed` will not. */
export const MAIL_STATES = ['queued', 'retrying', 'failed', 'sent'] as const;

export type MailState = (typeof MAIL_STATES)[number];

export const TROUBLED_STATES: readonly MailState[] = ['retrying', 'failed'];

const mailRow = object({
  id: out.integer,
  kind: choice(MAIL_KINDS).defined(),
  name: out.string,
  surname: out.string,
  email: out.string.nullable(),
  state: choice(MAIL_STATES).defined(),
  attempts: out.integer,
  last_error: out.string.nullable(),
  created_at: out.instant,
});

export type MailRow = InferType<typeof mailRow>;

export const adminMailApi = {
  list: endpoint({
    method: 'GET',
    path: 'admin/mail',
    summary: 'The mail that the tenant sends, with what became of it. It never shows a link',
    access: 'mail.manage',
    input: object({
      ...pageQuery,
      ...searchQuery,
      'filter[state]': listOf(MAIL_STATES),
      sort: sortBy(['created_at']),
    }),
    output: pageOf(mailRow),
  }),

  resend: endpoint({
    method: 'POST',
    path: 'admin/mail/resend',
    summary: 'Try mail that has failed again now, at the recipient’s current address',
    access: 'mail.manage',
    input: object({ ids: ids() }),
    output: changed,
  }),
};
