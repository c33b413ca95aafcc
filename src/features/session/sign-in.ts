import { call, put, type SagaGenerator, select } from 'typed-redux-saga';

import { ApiError } from '@/api/transport';
import { callApi } from '@/store/call-api';
import { type Feature, watchersOf } from '@/store/feature';
import { operation } from '@/store/operation';
import { selectLocale, selectTenant } from '@/store/selectors';
import { signedIn } from '@/store/session';
import { loadWording } from '@/store/wording';
import { problemText } from '@/ui/format';
import { sessionApi } from '@contract/api/session';
import type { SecondStep, SessionUser, SignInOutcome } from '@contract/api/session-user';
import { ssoApi } from '@contract/api/sso';
import { twoStepApi, type TwoStepSetUp } from '@contract/api/twostep';
import { failureOf } from '@contract/failure';

import { UNCLAIMED } from './sagas';
import { leaveForProvider, ssoTicket } from './storage';

export const checkEmail = operation('session/checkEmail', function* (email: string) {
  const { exists } = yield* callApi(sessionApi.findAccount, { 'filter[email]': email }, UNCLAIMED);
  if (exists) return email;

  throw new ApiError({
    code: 'email_unknown',
    fields: { email: problemText({ code: 'email_unknown' }) },
  });
});

/** Who is signing in: by email, as an employee by number, or as a relative by both. */
export interface Identity {
  email?: string;
  employee_number?: string;
}

function checkCredentials({ email, employee_number, password }: Identity & { password: string }) {
  if (employee_number === undefined)
    return callApi(sessionApi.login, { email: email ?? '', password }, UNCLAIMED);
  if (email === undefined)
    return callApi(sessionApi.loginEmployee, { employee_number, password }, UNCLAIMED);

  return callApi(sessionApi.loginRelative, { employee_number, email, password }, UNCLAIMED);
}

/** A second step that is still owed, with the secret for an app where there is none yet. */
export type OwedStep = SecondStep & { setUp?: TwoStepSetUp };

/** Where to go now, or what to do first. */
export interface Entry {
  url: string | null;
  owed?: OwedStep;
}

function* prepareStep(step: SecondStep): SagaGenerator<OwedStep> {
  const { wording } = yield* select(selectTenant);
  const locale = yield* select(selectLocale);
  yield* call(() => loadWording(locale, wording, ['access']));

  if (step.needs === 'code') return step;

  const { data } = yield* callApi(twoStepApi.startAtSignIn, { ticket: step.ticket }, UNCLAIMED);

  return { ...step, setUp: data };
}

/** Where every way of signing in ends. */
export function* enter({ data: [user], second_step }: SignInOutcome): SagaGenerator<Entry> {
  if (second_step) return { url: second_step.url, owed: yield* prepareStep(second_step) };
  if (!user) throw new ApiError(failureOf('unexpected'));

  yield* put(signedIn(user));

  return { url: user.url };
}

export const signIn = operation(
  'session/signIn',
  function* (credentials: Identity & { password: string }) {
    return yield* enter(yield* checkCredentials(credentials));
  },
  // The default key would put the password in the store.
  { key: ({ email, employee_number }) => `${email}:${employee_number}` },
);

export const signInByLink = operation('session/signInByLink', function* (token: string) {
  const entityId = (yield* select(selectTenant)).id;

  return yield* enter(yield* callApi(sessionApi.loginByLink, { id: token, entityId }, UNCLAIMED));
});

export const checkCode = operation(
  'session/checkCode',
  (input: { ticket: string; code: string }) => callApi(twoStepApi.pass, input, UNCLAIMED),
  { key: ({ ticket }) => ticket },
);

/** Apart from checking the code, since entering replaces the screen that shows new recovery codes. */
export const finishStep = operation(
  'session/finishStep',
  ({ data }: { ticket: string; data: SessionUser[] }) => enter({ data }),
  { key: ({ ticket }) => ticket },
);

export const showSso = operation('session/showSso', () => callApi(ssoApi.show, {}, UNCLAIMED), {
  kind: 'read',
});

export const startSso = operation('session/startSso', function* (path: string) {
  const { data } = yield* callApi(ssoApi.start, { path }, UNCLAIMED);
  yield* call(leaveForProvider, data);

  return null;
});

export const finishSso = operation('session/finishSso', function* (reply: string) {
  // Without one, the server says that the sign-in has expired.
  const ticket = (yield* call(ssoTicket)) ?? 'none';

  return yield* enter(yield* callApi(ssoApi.finish, { ticket, reply }, UNCLAIMED));
});

export const signInFeature: Feature = {
  sagas: watchersOf({
    checkEmail,
    signIn,
    signInByLink,
    checkCode,
    finishStep,
    showSso,
    startSso,
    finishSso,
  }),
  namespaces: ['session'],
};
