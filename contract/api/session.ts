import { endpoint } from '../endpoint';
import { email, object, verbatim } from '../fields';
import { problem } from '../problems';
import { changed, out, rowsOf } from '../replies';
import { signedIn } from './session-user';

const MAX_PASSWORD_LENGTH = 128;

export const credentials = object({
  email: email().required(problem('email_required')),
  password: verbatim(MAX_PASSWORD_LENGTH).required(problem('password_required')),
});

export const sessionApi = {
  findAccount: endpoint({
    method: 'GET',
    path: 'user',
    summary: 'Whether an email has an account. A tenant that conceals accounts always says yes',
    access: 'anyone',
    input: object({ 'filter[email]': email().required(problem('email_required')) }),
    output: object({ exists: out.boolean, data: rowsOf(object({ email: out.string })) }),
  }),

  login: endpoint({
    method: 'POST',
    path: 'login',
    summary: 'Sign in with email and password, and receive the session cookie',
    access: 'anyone',
    input: credentials,
    output: signedIn,
  }),

  current: endpoint({
    method: 'GET',
    path: 'session',
    summary: 'The person whom the cookie signs in, or an empty list',
    access: 'anyone',
    input: object({}),
    output: signedIn,
  }),

  logout: endpoint({
    method: 'POST',
    path: 'logout',
    summary: 'End the session',
    access: 'anyone',
    input: object({}),
    output: changed,
  }),
};
