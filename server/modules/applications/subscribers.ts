import { LIVE_STATUSES } from '@contract/rules/applications';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { idsOf } from '../../ids';
import { activityChanged } from '../activities';
import { setAttendance } from './attendance';
import { fillSeats } from './seats';

/** Seats are kept. Someone who has yet to consent will see the new dates when they do. */
async function askToReconfirm(tx: Tx, activityId: number): Promise<void> {
  const enrolled = await tx.db
    .updateTable('applications')
    .set(({ fn, val }) => ({
      pending_confirmation: fn.coalesce('pending_confirmation', val('dates' as const)),
      is_archived: false,
    }))
    .where('activity_id', '=', activityId)
    .where(isAnyOf('status', LIVE_STATUSES))
    .returning('id')
    .execute();

  await setAttendance(tx, idsOf(enrolled), null);
}

export const subscribers = [
  activityChanged.subscriber(async (tx, { after, notice }) => {
    if (notice?.kind === 'postponed') await askToReconfirm(tx, after.id);

    // A larger quota, later dates or a reopening can each free a seat.
    await fillSeats(tx, [after.id]);
  }),
];
