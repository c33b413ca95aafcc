import type { InferType } from 'yup';

import { endpoint } from '../../endpoint';
import { array, choice, numberChoice, object, text } from '../../fields';
import { changed, out, pageOf, pageQuery, rowsOf } from '../../replies';
import { KEY_LIFETIMES_DAYS, KEY_SCOPES } from '../../rules/access';
import { byId } from '../record';

const apiKey = object({
  id: out.integer,
  name: out.string,
  ending: out.string,
  scopes: rowsOf(choice(KEY_SCOPES).defined()),
  state: choice(['live', 'expired', 'revoked']).defined(),
  expires_at: out.instant,
  last_used_at: out.instant.nullable(),
});

export type ApiKey = InferType<typeof apiKey>;

export const adminKeysApi = {
  list: endpoint({
    method: 'GET',
    path: 'admin/keys',
    summary: 'The API keys, live ones first',
    access: 'access.manage',
    input: object(pageQuery),
    output: pageOf(apiKey),
  }),

  create: endpoint({
    method: 'POST',
    path: 'admin/keys',
    summary: 'Make an API key. Its secret is in this reply and nowhere else',
    access: 'access.manage',
    input: object({
      name: text(60).required(),
      scopes: array(choice(KEY_SCOPES).required()).min(1).max(KEY_SCOPES.length).required(),
      days: numberChoice(KEY_LIFETIMES_DAYS).required(),
    }),
    output: object({ data: object({ id: out.integer, secret: out.string }) }),
  }),

  revoke: endpoint({
    method: 'DELETE',
    path: 'admin/keys/{id}',
    summary: 'Revoke an API key for good',
    access: 'access.manage',
    input: byId,
    output: changed,
  }),
};
