import { call, select } from 'typed-redux-saga';

import { ApiError } from '@/api/transport';
import { callApi, isRefusal } from '@/store/call-api';
import { operation } from '@/store/operation';
import { selectTenant } from '@/store/selectors';
import { problemText } from '@/ui/format';
import { questionsApi } from '@contract/api/questions';
import { type Registration, registrationsApi } from '@contract/api/registrations';
import type { ErrorCode } from '@contract/problems';
import { kindOf } from '@contract/rules/registrations';

import { solve } from './solve';

const refusalOf = (field: string, code: ErrorCode) =>
  new ApiError({ code, fields: { [field]: problemText({ code }) } });

function* newSolution() {
  const { data: challenge } = yield* callApi(registrationsApi.captcha, {});
  const solution = yield* call(solve, challenge);

  if (solution === null) throw refusalOf('captcha', 'captcha_failed');

  return solution;
}

function* lookUpNumber(employee_number: string, user_type: string) {
  const entity = (yield* select(selectTenant)).id;

  try {
    const { valid } = yield* callApi(registrationsApi.validateNumber, {
      entity,
      employee: employee_number,
    });
    if (!valid) return 'employee_number_unknown';

    const { exists } = yield* callApi(registrationsApi.checkNumber, { employee_number, user_type });

    return exists ? 'employee_number_taken' : null;
  } catch (error) {
    if (isRefusal(error, 'network') || isRefusal(error, 'throttled')) throw error;

    return 'employee_number_unchecked';
  }
}

function* send(registration: Registration, captcha: string) {
  try {
    return yield* callApi(registrationsApi.register, registration, { captcha });
  } catch (error) {
    if (!isRefusal(error, 'captcha_failed')) throw error;

    // It ran out while the form was being filled in, or an earlier try used it up.
    return yield* callApi(registrationsApi.register, registration, {
      captcha: yield* newSolution(),
    });
  }
}

export const solveCaptcha = operation<null, string>('registrations/captcha', newSolution);

export const register = operation(
  'registrations/register',
  function* ({ registration, captcha }: { registration: Registration; captcha: string }) {
    const number = registration.employee_number;
    const refusal = number ? yield* lookUpNumber(number, kindOf(registration)) : null;
    if (refusal) throw refusalOf('employee_number', refusal);

    const { exist, reviewed } = yield* send(registration, captcha);
    if (exist) throw refusalOf('email', 'email_taken');

    return { reviewed };
  },
  { key: ({ registration }) => registration.email },
);

export const listCustomFields = operation('questions/registration', questionsApi.customFields);
