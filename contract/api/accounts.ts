import { endpoint } from '../endpoint';
import { email, id, linkToken, object, text, verbatim } from '../fields';
import { employeeNumber, PASSWORD_LENGTH } from '../person';
import { problem } from '../problems';
import { out } from '../replies';
import { signInOutcome } from './session-user';

export const newPassword = object({
  password: verbatim(PASSWORD_LENGTH.max)
    .required(problem('password_required'))
    .min(PASSWORD_LENGTH.min),
  password_confirmation: verbatim(PASSWORD_LENGTH.max)
    .required()
    .test(
      'equal',
      problem('passwords_differ'),
      (typed, { parent }) => !typed || typed === parent.password,
    ),
});

const acknowledged = object({ message: out.string });

export const accountsApi = {
  requestReset: endpoint({
    method: 'POST',
    path: 'sendResetLinkEmail',
    summary: 'Mail a link with which to set a new password',
    access: 'anyone',
    input: object({ email: email(problem('email_check')).required(problem('email_check')) }),
    output: acknowledged,
  }),

  reset: endpoint({
    method: 'POST',
    path: 'reset',
    summary: 'Set a password with a mailed link, and end every session of the account',
    access: 'anyone',
    input: newPassword.shape({
      email: email().required(problem('email_required')),
      token: linkToken(),
    }),
    output: acknowledged,
  }),

  activate: endpoint({
    method: 'POST',
    path: 'activate',
    summary: 'Set a password with a printed code, end every other session and sign in',
    access: 'anyone',
    input: newPassword.shape({
      employee_number: employeeNumber().required(),
      code: text(40).required(),
    }),
    output: signInOutcome,
  }),

  changePassword: endpoint({
    method: 'POST',
    path: 'changePass',
    summary:
      'Change the password and end the other sessions. Without current_password it works only within 5 minutes of a password sign-in',
    access: 'profile.edit',
    input: newPassword.shape({
      user_id: id().required(),
      current_password: verbatim(PASSWORD_LENGTH.max),
    }),
    output: acknowledged,
  }),

  confirmEmail: endpoint({
    method: 'POST',
    path: 'confirmEmail',
    summary: 'Make a changed email take effect, with the link that was mailed to it',
    access: 'anyone',
    input: object({ token: linkToken() }),
    output: acknowledged,
  }),
};
