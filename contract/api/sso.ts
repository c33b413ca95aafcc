import { endpoint } from '../endpoint';
import { localPath, object, text } from '../fields';
import { out, rowsOf } from '../replies';
import { signInOutcome } from './session-user';

export const ssoApi = {
  show: endpoint({
    method: 'GET',
    path: 'sso',
    summary: 'The tenant’s single sign-on, or an empty list',
    access: 'anyone',
    input: object({}),
    output: object({ data: rowsOf(object({ label: out.string, is_only_way: out.boolean })) }),
  }),

  start: endpoint({
    method: 'POST',
    path: 'sso/start',
    summary: 'Get the provider’s address, and a ticket for the browser to keep until it is back',
    access: 'anyone',
    input: object({ path: localPath() }),
    output: object({ data: object({ url: out.string, ticket: out.string }) }),
  }),

  finish: endpoint({
    method: 'POST',
    path: 'sso/finish',
    summary: 'Sign in with the ticket and the query that the provider sent the browser back with',
    access: 'anyone',
    input: object({ ticket: text(200).required(), reply: text(8000).required() }),
    output: signInOutcome,
  }),
};
