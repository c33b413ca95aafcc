import { sql } from 'kysely';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { found } from '../../refusal';
import { requireManaged } from '../activities';

/** The slot that is named, or else the last that has begun, or else the first. */
export function findSlot({ db, now }: Tx, activityId: number, slotId?: number) {
  return db
    .selectFrom('slots')
    .select('id')
    .where((where) => where.and({ activity_id: activityId, id: slotId }))
    .orderBy(sql`cancelled_at is not null`)
    .orderBy(sql`case when starts_at <= ${now} then starts_at end desc nulls last`)
    .orderBy('starts_at')
    .orderBy('id')
    .executeTakeFirst()
    .then(found);
}

export async function listSlots(tx: Tx, actor: Actor, { id }: { id: number }) {
  await requireManaged(tx, actor, 'attendance.take', [id]);

  const current = await findSlot(tx, id);

  const slots = await tx.db
    .selectFrom('slots')
    .innerJoin('activities', 'activities.id', 'slots.activity_id')
    .select(['slots.id', 'slots.title', 'slots.starts_at', 'slots.ends_at'])
    .select(({ fn }) =>
      fn.coalesce('slots.cancelled_at', 'activities.cancelled_at').as('cancelled_at'),
    )
    .where('activity_id', '=', id)
    .orderBy('slots.starts_at')
    .orderBy('slots.id')
    .execute();

  return {
    data: slots.map((slot) => ({
      ...slot,
      starts_at: slot.starts_at?.toISOString() ?? null,
      ends_at: slot.ends_at?.toISOString() ?? null,
      cancelled_at: slot.cancelled_at?.toISOString() ?? null,
      is_current: slot.id === current.id,
    })),
  };
}
