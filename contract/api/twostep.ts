import type { InferType } from 'yup';

import { endpoint } from '../endpoint';
import { object, text, verbatim } from '../fields';
import { PASSWORD_LENGTH } from '../person';
import { changed, out, rowsOf } from '../replies';
import { signedIn } from './session-user';

const ticket = text(200).required();

/** Six digits from the app, or a recovery code. */
export const oneTimeCode = object({ code: text(40).required() });

const setUp = object({ secret: out.string, uri: out.string, qr: out.string });

export type TwoStepSetUp = InferType<typeof setUp>;

const recoveryCodes = { recovery_codes: rowsOf(out.string) };

export const twoStepApi = {
  show: endpoint({
    method: 'GET',
    path: 'two-step',
    summary: 'Whether one’s sign-in has a second step, and how many recovery codes are left',
    access: 'twoStep.use',
    input: object({}),
    output: object({
      data: object({ is_on: out.boolean, is_required: out.boolean, codes_left: out.integer }),
    }),
  }),

  start: endpoint({
    method: 'POST',
    path: 'two-step/start',
    summary: 'Get a secret for an app. It takes the password, unless within 5 minutes of a sign-in',
    access: 'twoStep.use',
    input: object({ password: verbatim(PASSWORD_LENGTH.max) }),
    output: object({ data: setUp }),
  }),

  confirm: endpoint({
    method: 'POST',
    path: 'two-step/confirm',
    summary: 'Turn the second step on with the app’s first code, which ends the other sessions',
    access: 'twoStep.use',
    input: oneTimeCode,
    output: object({ data: object(recoveryCodes) }),
  }),

  renewCodes: endpoint({
    method: 'POST',
    path: 'two-step/recovery-codes',
    summary: 'Replace one’s recovery codes',
    access: 'twoStep.use',
    input: oneTimeCode,
    output: object({ data: object(recoveryCodes) }),
  }),

  turnOff: endpoint({
    method: 'POST',
    path: 'two-step/off',
    summary: 'Turn the second step off, unless it is required',
    access: 'twoStep.use',
    input: oneTimeCode,
    output: changed,
  }),

  startAtSignIn: endpoint({
    method: 'POST',
    path: 'second-step/start',
    summary: 'Get a secret for an app, with the ticket of a sign-in that needs one set up',
    access: 'anyone',
    input: object({ ticket }),
    output: object({ data: setUp }),
  }),

  pass: endpoint({
    method: 'POST',
    path: 'second-step',
    summary: 'Finish a sign-in with its ticket and a code. A first code also brings recovery codes',
    access: 'anyone',
    input: oneTimeCode.shape({ ticket }),
    output: signedIn.shape(recoveryCodes),
  }),
};
