import { sql } from 'kysely';

import { type ApplicationStatus, isAccepted, isEnrolled } from '@contract/rules/applications';

import { isAnyOf } from '../../db/lists';
import type { BookingState } from '../../db/tables/applications';
import type { Tx } from '../../db/tx';
import { conflict } from '../../refusal';

function bookingStateFor(status: ApplicationStatus): BookingState {
  if (isAccepted(status)) return 'seated';

  return isEnrolled(status) ? 'requested' : 'released';
}

async function refuseOverbooking({ db }: Tx, applicationIds: number[]): Promise<void> {
  const overbooked = await db
    .selectFrom('slots')
    .innerJoin('activities', 'activities.id', 'slots.activity_id')
    .select(['activities.title', 'slots.quota'])
    .where(
      'slots.id',
      'in',
      db.selectFrom('bookings').select('slot_id').where(isAnyOf('application_id', applicationIds)),
    )
    .where('slots.quota', '>', 0)
    .where(
      'slots.quota',
      '<',
      sql<number>`(
      select sum(party_size) from bookings where slot_id = slots.id and state = 'seated')`,
    )
    .executeTakeFirst();

  if (overbooked) throw conflict('not_enough_seats', overbooked);
}

/**
 * The one place where applications change status, and so where parties take and free their seats.
 * The caller holds the lock of their activities.
 */
export async function moveApplications(
  tx: Tx,
  ids: number[],
  status: ApplicationStatus,
): Promise<void> {
  const state = bookingStateFor(status);

  await tx.db.updateTable('applications').set({ status }).where(isAnyOf('id', ids)).execute();
  await tx.db
    .updateTable('bookings')
    .set({ state })
    .where(isAnyOf('application_id', ids))
    .execute();

  if (state === 'seated') await refuseOverbooking(tx, ids);
}

/** Asks for a place in each slot of an activity, also when applying again after withdrawing. */
export async function requestSlots(
  { db, now }: Tx,
  applicationId: number,
  activityId: number,
): Promise<void> {
  await sql`
    insert into bookings (application_id, slot_id, state, booked_at)
    select ${applicationId}, id, 'requested', ${now} from slots where activity_id = ${activityId}
    on conflict (tenant_id, application_id, slot_id)
    do update set state = excluded.state, booked_at = excluded.booked_at`.execute(db);
}
