import { operation } from '@/store/operation';
import { adminKeysApi } from '@contract/api/admin/keys';
import { adminSsoApi } from '@contract/api/admin/sso';
import { adminTwoStepApi } from '@contract/api/admin/twostep';

export const showPolicy = operation('access/showPolicy', adminTwoStepApi.showPolicy);
export const savePolicy = operation('access/savePolicy', adminTwoStepApi.savePolicy, {
  stales: ['access'],
});
export const showPersonAccess = operation('access/showPerson', adminTwoStepApi.showPerson);
export const resetTwoStep = operation('access/reset', adminTwoStepApi.reset, {
  stales: ['access'],
});

export const showSsoSettings = operation('access/showSso', adminSsoApi.show);
export const saveSso = operation('access/saveSso', adminSsoApi.save, {
  // The default key would put the secret in the store.
  key: ({ issuer }) => issuer,
  stales: ['access'],
});
export const removeSso = operation('access/removeSso', adminSsoApi.remove, { stales: ['access'] });
export const unlinkSso = operation('access/unlink', adminSsoApi.unlink, { stales: ['access'] });

export const listKeys = operation('access/listKeys', adminKeysApi.list);
export const createKey = operation('access/createKey', adminKeysApi.create, { stales: ['access'] });
export const revokeKey = operation('access/revokeKey', adminKeysApi.revoke, { stales: ['access'] });
