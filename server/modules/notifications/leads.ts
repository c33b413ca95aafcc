import { type Expression, sql, type SqlBool } from 'kysely';

import { ActivityStatus, CURRENT_STATUSES } from '@contract/rules/activities';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { activityChanged } from '../activities';
import { leadsNamed } from '../shifts';
import { notify } from './notify';

/** Tells each lead once, of their next shift. A draft's leads could not open it, so they wait. */
async function tellLeads(tx: Tx, among: Expression<SqlBool>): Promise<void> {
  const leads = await tx.db
    .selectFrom('slot_leads')
    .innerJoin('slots', 'slots.id', 'slot_leads.slot_id')
    .innerJoin('activities', 'activities.id', 'slots.activity_id')
    .distinctOn('slot_leads.person_id')
    .select(['slot_leads.person_id', 'slot_leads.slot_id', 'slots.activity_id'])
    .where(among)
    .where(isAnyOf('activities.status', CURRENT_STATUSES))
    .where('slots.cancelled_at', 'is', null)
    .where('slots.ends_at', '>', tx.now)
    .orderBy('slot_leads.person_id')
    .orderBy('slots.starts_at')
    .execute();

  await notify(
    tx,
    leads.map((lead) => ({ ...lead, kind: 'leadNamed' })),
  );
}

export const leadSubscribers = [
  leadsNamed.subscriber((tx, { slotIds, personIds, byId }) => {
    const others = personIds.filter((id) => id !== byId);

    return tellLeads(
      tx,
      sql`${isAnyOf('slots.id', slotIds)} and ${isAnyOf('slot_leads.person_id', others)}`,
    );
  }),

  activityChanged.subscriber(async (tx, { before, after }) => {
    if (before.status === ActivityStatus.draft && after.status !== before.status)
      await tellLeads(tx, sql`activities.id = ${after.id}`);
  }),
];
