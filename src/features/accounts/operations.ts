import { enter } from '@/features/session/model';
import { callApi } from '@/store/call-api';
import { operation } from '@/store/operation';
import { accountsApi } from '@contract/api/accounts';
import { tenantApi } from '@contract/api/tenant';
import type { InputOf } from '@contract/endpoint';

export const requestReset = operation('accounts/requestReset', accountsApi.requestReset);
export const confirmEmail = operation('accounts/confirmEmail', accountsApi.confirmEmail);
export const showPrivacyNotice = operation('tenant/privacyNotice', tenantApi.privacyNotice);

// The default key would put the passwords in the store.
export const resetPassword = operation('accounts/reset', accountsApi.reset, {
  key: ({ email }) => email,
});
export const changePassword = operation('accounts/changePassword', accountsApi.changePassword, {
  key: ({ user_id }) => user_id,
});
export const activate = operation(
  'accounts/activate',
  function* (input: InputOf<typeof accountsApi.activate>) {
    return yield* enter(yield* callApi(accountsApi.activate, input));
  },
  { key: ({ employee_number }) => employee_number },
);
