import { createKey, revokeKey } from '../modules/keys';
import type { Stage } from './stage';
import { daysAgo } from './story';

/** Their secrets are thrown away, so these only show on the admins' page. */
export async function createKeys({ tx, cast }: Stage): Promise<void> {
  await createKey(daysAgo(tx, 40), cast.admin, {
    name: 'Padrón de nómina',
    scopes: ['people_read', 'roster_import'],
    days: 365,
  });

  const { id } = await createKey(daysAgo(tx, 70), cast.admin, {
    name: 'Tablero de sustentabilidad',
    scopes: ['reports_read'],
    days: 90,
  });
  await revokeKey(daysAgo(tx, 12), cast.admin, { id });
}
