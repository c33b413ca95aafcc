import { SYSTEM } from '@server/actor';
import { makeRequest } from '@server/modules/privacy';
import { setPrivacyNotice } from '@server/modules/tenant';

const requestOf = async (tenant, person) =>
  (
    await tenant.transact((tx) =>
      makeRequest(tx, person, { kind: 'correction', details: 'Mi área' }),
    )
  ).id;

export const PRIVACY_RECORDS = {
  'privacy/requests id': ({ tenant, caller }) => requestOf(tenant, caller),
  'admin/privacy/requests id': async ({ tenant }) => requestOf(tenant, await tenant.person()),
};

export const PRIVACY_VALUES = {
  'privacy/requests details': () => 'Mi área',

  async 'privacy/acceptances version'({ tenant }) {
    await tenant.transact((tx) => setPrivacyNotice(tx, SYSTEM, { text: '<p>Aviso</p>' }));

    return 1;
  },
};

export const PRIVACY_OPEN = [];
