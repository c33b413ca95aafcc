import { put } from 'typed-redux-saga';

import { callApi } from '@/store/call-api';
import { operation } from '@/store/operation';
import { tenantChanged } from '@/store/page';
import { adminTenantApi } from '@contract/api/admin/tenant';
import type { InputOf } from '@contract/endpoint';

type SettingsChange = InputOf<typeof adminTenantApi.update> & { logo?: File };

/**
 * The logo goes first, being likelier to be refused. The admin's own screen wears the change at
 * once, and everyone else's on its next load.
 */
export const saveSettings = operation(
  'tenant/update',
  function* ({ logo, ...settings }: SettingsChange) {
    if (logo) yield* callApi(adminTenantApi.setLogo, { logo });

    const { data } = yield* callApi(adminTenantApi.update, settings);
    yield* put(tenantChanged(data));

    return data;
  },
  { stales: ['overview'] },
);

export const savePrivacyNotice = operation(
  'tenant/setPrivacyNotice',
  adminTenantApi.setPrivacyNotice,
  { stales: ['privacy'] },
);
