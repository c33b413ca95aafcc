import { registrationsApi } from '@contract/api/registrations';
import { hasFlag } from '@contract/tenant';

import { type Call, handleInSteps, implement } from '../../http/route';
import { throttle } from '../throttle';
import { newChallenge, spendCaptcha, verifyCaptcha } from './captcha';
import { numberRefusal, register } from './register';

/** Where accounts are concealed, every number passes, and a reviewer sees whose it is. */
async function lookUpNumber(call: Call, number: string, isRelative: boolean) {
  await throttle(call, 'addressLookUp');

  return hasFlag(call.tenant, 'conceal_accounts')
    ? null
    : call.transact((tx) => numberRefusal(tx, number, isRelative));
}

export const publicRoutes = implement<typeof registrationsApi>({
  captcha: handleInSteps(registrationsApi.captcha, async (call) => {
    await throttle(call, 'addressLookUp');

    return { data: await newChallenge(call) };
  }),

  register: handleInSteps(registrationsApi.register, async (call, input) => {
    await throttle(call, 'addressMail');
    const nonce = await verifyCaptcha(call);

    // Spent with the work, so that a refused form can be corrected without solving another.
    return call.transact(async (tx) => {
      await spendCaptcha(tx, nonce);

      return register(tx, input);
    });
  }),

  validateNumber: handleInSteps(registrationsApi.validateNumber, async (call, { employee }) => ({
    valid: (await lookUpNumber(call, employee, true)) === null,
  })),

  checkNumber: handleInSteps(
    registrationsApi.checkNumber,
    async (call, { employee_number, user_type }) => ({
      exists:
        (await lookUpNumber(call, employee_number, user_type === 'family')) ===
        'employee_number_taken',
    }),
  ),
});
