import { adminGuidesApi as api } from '@contract/api/admin/guides';

import { dataOf } from '../../support/server';
import { makeGuide } from '../../support/server/guides';

export const SETTINGS = {
  title: 'Inducción',
  is_automatic: true,
  is_mandatory: true,
  max_attempts: 2,
  has_certificate: true,
};

export async function sceneIn(app, plan = {}) {
  const tenant = await app.tenant();
  const captain = await tenant.member('captain');
  const activity = await tenant.activity({}, captain);
  const guide = await makeGuide(tenant, { activity, author: captain, ...plan });
  const { id } = guide;

  return {
    tenant,
    captain,
    activity,
    guide,
    id,
    call: (endpoint, input = {}) => captain.call(endpoint, { id, ...input }),
    read: () => dataOf(captain.call(api.show, { id })),
  };
}
