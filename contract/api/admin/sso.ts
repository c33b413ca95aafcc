import type { InferType } from 'yup';

import { endpoint } from '../../endpoint';
import { boolean, MAX_URL_LENGTH, object, text } from '../../fields';
import { changed, out, rowsOf } from '../../replies';
import { byId } from '../record';

const ssoSettings = object({
  /** The operator's list. */
  issuers: rowsOf(out.string),
  redirect_uri: out.string,
  connection: object({
    label: out.string,
    issuer: out.string,
    client_id: out.string,
    hosted_domain: out.string,
    is_only_way: out.boolean,
  }).nullable(),
});

export type SsoSettings = InferType<typeof ssoSettings>;

export const adminSsoApi = {
  show: endpoint({
    method: 'GET',
    path: 'admin/sso',
    summary: 'The tenant’s single sign-on, without its secret, and the issuers that it may use',
    access: 'access.manage',
    input: object({}),
    output: object({ data: ssoSettings }),
  }),

  save: endpoint({
    method: 'POST',
    path: 'admin/sso',
    summary: 'Set up single sign-on. The secret may be left out while issuer and client stay',
    access: 'access.manage',
    input: object({
      label: text(40).required(),
      issuer: text(MAX_URL_LENGTH).required(),
      client_id: text(255).required(),
      client_secret: text(1000),
      hosted_domain: text(253).lowercase(),
      is_only_way: boolean().required(),
    }),
    output: object({ data: ssoSettings }),
  }),

  remove: endpoint({
    method: 'DELETE',
    path: 'admin/sso',
    summary: 'Remove single sign-on, and end the sessions that it opened',
    access: 'access.manage',
    input: object({}),
    output: changed,
  }),

  unlink: endpoint({
    method: 'DELETE',
    path: 'admin/people/{id}/sso',
    summary: 'Forget a person’s account at the provider, so that another can take its place',
    access: 'access.manage',
    input: byId,
    output: changed,
  }),
};
