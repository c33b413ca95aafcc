import type { Attendance } from '@contract/rules/applications';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';

/**
 * Writes down who came to a slot, or with null takes the mark back: without a slot, in all of them.
 * The caller holds the activity's lock.
 */
export async function setAttendance(
  tx: Tx,
  applicationIds: number[],
  attendance: Attendance | null,
  slotId?: number,
): Promise<void> {
  await tx.db
    .updateTable('bookings')
    .set({ attendance })
    .where(isAnyOf('application_id', applicationIds))
    .where((where) => where.and({ slot_id: slotId }))
    .execute();
}
