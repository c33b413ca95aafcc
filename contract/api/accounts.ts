import { endpoint } from '../endpoint';
import { choice, email, id, number, object, text, verbatim } from '../fields';
import { LOCALES } from '../locales';
import { PASSWORD_LENGTH } from '../person';
import { problem } from '../problems';
import { changed, out } from '../replies';
import { signedIn } from './session-user';

const token = () => text(200).required();

export const newPassword = object({
  password: verbatim(PASSWORD_LENGTH.max).required(problem('password_required')).min(PASSWORD_LENGTH.min),
  password_confirmation: verbatim(PASSWORD_LENGTH.max)
    .required()
    .test('equal', problem('passwords_differ'), (typed, { parent }) => !typed || typed === parent.password),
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
    input: newPassword.shape({ email: email().required(problem('email_required')), token: token() }),
    output: acknowledged,
  }),

  changePassword: endpoint({
    method: 'POST',
    path: 'changePass',
    summary: 'Change the password and end the other sessions. Without current_password it works only within 5 minutes of a password sign-in',
    access: 'profile.edit',
    input: newPassword.shape({ user_id: id().required(), current_password: verbatim(PASSWORD_LENGTH.max) }),
    output: acknowledged,
  }),

  signInByLink: endpoint({
    method: 'POST',
    path: 'authentication',
    summary: 'Sign in with a mailed link, whose token is `id`',
    access: 'anyone',
    input: object({ id: token(), entityId: number().integer() }),
    output: signedIn,
  }),

  confirmEmail: endpoint({
    method: 'POST',
    path: 'confirmEmail',
    summary: 'Make a changed email take effect, with the link that was mailed to it',
    access: 'anyone',
    input: object({ token: token() }),
    output: acknowledged,
  }),

  setLanguage: endpoint({
    method: 'POST',
    path: 'language',
    summary: 'Choose the language of one’s mail',
    access: 'profile.edit',
    input: object({ locale: choice(LOCALES).required() }),
    output: changed,
  }),
};
