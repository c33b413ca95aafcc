import { sql } from 'kysely';

import type { HoursState } from '@contract/rules/hours';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { inScope } from '../activities';

export function selectManagedApplications(tx: Tx, actor: Actor) {
  return tx.db
    .selectFrom('applications')
    .where(inScope(tx, actor, 'applications.review', 'applications.activity_id'));
}

export const isWaitlisted = sql<boolean>`exists (
  select from bookings where application_id = applications.id and state = 'waiting')`;

/** The minutes in one state that the person of each row of `applications` has in its activity. */
export const minutesIn = (state: HoursState) => sql<number>`(
  select coalesce(sum(minutes), 0) from hour_entries
  where activity_id = applications.activity_id and person_id = applications.person_id
    and state = ${sql.lit(state)})`;
