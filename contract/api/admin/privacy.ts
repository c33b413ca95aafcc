import type { InferType } from 'yup';

import { attachment } from '../../attachment';
import { endpoint } from '../../endpoint';
import { choice, id, listOf, number, object, text } from '../../fields';
import { changed, out, pageOf, pageQuery, rowsOf, searchQuery, sortBy } from '../../replies';
import {
  MAX_REQUEST_TEXT,
  REQUEST_STATES,
  REQUEST_VERDICTS,
  RESPONSE_DAYS,
} from '../../rules/privacy';
import { privacyRequest } from '../privacy';
import { byId } from '../record';

const queuedRequest = privacyRequest.shape({
  person: object({
    id: out.integer,
    name: out.string,
    surname: out.string,
    email: out.string.nullable(),
  }),
});

export type QueuedRequest = InferType<typeof queuedRequest>;

const noticeVersion = object({
  version: out.integer,
  text: out.string,
  published_at: out.instant,
  acceptances: out.integer,
});

export type NoticeVersion = InferType<typeof noticeVersion>;

const access = 'privacy.manage';

export const adminPrivacyApi = {
  show: endpoint({
    method: 'GET',
    path: 'admin/privacy',
    summary: 'The days within which requests are answered, and the latest versions of the notice',
    access,
    input: object({}),
    output: object({
      data: object({ response_days: out.integer, notices: rowsOf(noticeVersion) }),
    }),
  }),

  setResponseDays: endpoint({
    method: 'PATCH',
    path: 'admin/privacy',
    summary: 'Set the calendar days within which new requests are due',
    access,
    input: object({ response_days: number().integer().min(1).max(RESPONSE_DAYS.max).required() }),
    output: changed,
  }),

  list: endpoint({
    method: 'GET',
    path: 'admin/privacy/requests',
    summary: 'The requests for correction, objection and erasure',
    access,
    input: object({
      ...pageQuery,
      ...searchQuery,
      'filter[state]': listOf(REQUEST_STATES),
      sort: sortBy(['name', 'due_on']),
    }),
    output: pageOf(queuedRequest),
  }),

  answer: endpoint({
    method: 'POST',
    path: 'admin/privacy/requests/{id}/answer',
    summary:
      'Close a request with an answer that its person sees. An erasure is done only by erasing',
    access,
    input: object({
      id: id().required(),
      state: choice(REQUEST_VERDICTS).required(),
      answer: text(MAX_REQUEST_TEXT).required(),
    }),
    output: changed,
  }),

  download: endpoint({
    method: 'GET',
    path: 'admin/people/{id}/data',
    summary: 'Everything that is kept about a person, for one who can no longer sign in',
    access,
    produces: ['zip'],
    input: byId,
    output: attachment,
  }),

  erase: endpoint({
    method: 'POST',
    path: 'admin/people/{id}/erase',
    summary: 'Erase a person for good. Their participation stays, without a name',
    access,
    input: byId,
    output: changed,
  }),
};
