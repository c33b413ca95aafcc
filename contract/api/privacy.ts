import type { InferType } from 'yup';

import { attachment } from '../attachment';
import { endpoint } from '../endpoint';
import { choice, number, object, text } from '../fields';
import { changed, out, rowsOf } from '../replies';
import { MAX_REQUEST_TEXT, REQUEST_KINDS, REQUEST_STATES } from '../rules/privacy';
import { byId } from './record';

export const privacyRequest = object({
  id: out.integer,
  kind: choice(REQUEST_KINDS).defined(),
  state: choice(REQUEST_STATES).defined(),
  details: out.string,
  answer: out.string,
  due_on: out.day,
  created_at: out.instant,
});

export type PrivacyRequest = InferType<typeof privacyRequest>;

const MAX_NOTICE_VERSION = 1_000_000;

const access = 'privacy.exercise';

export const privacyApi = {
  show: endpoint({
    method: 'GET',
    path: 'privacy',
    summary: 'The notices that the caller has accepted and their requests, latest first',
    access,
    input: object({}),
    output: object({
      data: object({
        response_days: out.integer,
        acceptances: rowsOf(object({ version: out.integer, accepted_at: out.instant })),
        requests: rowsOf(privacyRequest),
      }),
    }),
  }),

  accept: endpoint({
    method: 'POST',
    path: 'privacy/acceptances',
    summary:
      'Accept the privacy notice. `version` is the one that was read, and must still be the latest',
    access,
    input: object({ version: number().integer().min(1).max(MAX_NOTICE_VERSION).required() }),
    output: changed,
  }),

  download: endpoint({
    method: 'GET',
    path: 'privacy/data',
    summary: 'Everything that is kept about the caller: `data.json` and their files',
    access,
    produces: ['zip'],
    input: object({}),
    output: attachment,
  }),

  request: endpoint({
    method: 'POST',
    path: 'privacy/requests',
    summary:
      'Ask for a correction or an erasure, or object to a use. Only an erasure needs no details',
    access,
    input: object({
      kind: choice(REQUEST_KINDS).required(),
      details: text(MAX_REQUEST_TEXT).when('kind', {
        is: (kind: string) => kind !== 'erasure',
        then: (details) => details.required(),
      }),
    }),
    output: object({ data: privacyRequest }),
  }),

  withdraw: endpoint({
    method: 'POST',
    path: 'privacy/requests/{id}/withdraw',
    summary: 'Withdraw a request that is still open',
    access,
    input: byId,
    output: changed,
  }),
};
