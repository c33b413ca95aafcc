import { endpoint } from '../endpoint';
import { choice, email, id, linkToken, object, verbatim } from '../fields';
import { LOCALES } from '../locales';
import { employeeNumber, PASSWORD_LENGTH } from '../person';
import { problem } from '../problems';
import { changed, out, rowsOf } from '../replies';
import { signedIn, signInOutcome } from './session-user';

export const credentials = object({
  email: email().required(problem('email_required')),
  password: verbatim(PASSWORD_LENGTH.max).required(problem('password_required')),
});

const relativeCredentials = credentials.shape({ employee_number: employeeNumber().required() });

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
    output: signInOutcome,
  }),

  loginEmployee: endpoint({
    method: 'POST',
    path: 'loginEmployee',
    summary:
      'Sign in with an employee number. Without `employee_login`, only staff activated by a code',
    access: 'anyone',
    input: relativeCredentials.omit(['email']),
    output: signInOutcome,
  }),

  loginRelative: endpoint({
    method: 'POST',
    path: 'loginFamilyMember',
    summary: 'Sign in as a relative, with the employee’s number and one’s own email and password',
    access: 'anyone',
    flag: 'employee_login',
    input: relativeCredentials,
    output: signInOutcome,
  }),

  loginByLink: endpoint({
    method: 'POST',
    path: 'authentication',
    summary: 'Sign in with a mailed link, whose token is `id`',
    access: 'anyone',
    input: object({ id: linkToken(), entityId: id() }),
    output: signInOutcome,
  }),

  setLanguage: endpoint({
    method: 'POST',
    path: 'language',
    summary: 'Choose the language of one’s mail',
    access: 'profile.edit',
    input: object({ locale: choice(LOCALES).required() }),
    output: changed,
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
