import type { adminHoursApi } from '@contract/api/admin/hours';
import type { InputOf } from '@contract/endpoint';
import { entryProblems, LIVE_STATES, toHours } from '@contract/rules/hours';
import { fullName } from '@contract/text';

import { type Actor, personIdOf } from '../../actor';
import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { type Reasons, refuseProblems } from '../../refusal';
import { audit } from '../audit';
import { hoursReviewed } from './events';
import {
  firstDayOf,
  hoursRefusal,
  type NewEntry,
  type Recorded,
  recordHours,
  workProblems,
} from './record';
import { lockManagedSeats } from './seats';

/** What keeps one person of a group from these hours, if anything. */
async function memberFault(tx: Tx, entry: NewEntry) {
  const refusal = await hoursRefusal(tx, entry);
  if (refusal) return refusal === 'hours_credited' ? 'member_credited' : 'member_no_show';

  const sameDay = await tx.db
    .selectFrom('hour_entries')
    .select('id')
    .where('person_id', '=', entry.personId)
    .where('activity_id', '=', entry.activityId)
    .where('day', '=', entry.activity_day)
    .where(isAnyOf('state', LIVE_STATES))
    .executeTakeFirst();

  if (sameDay) return 'member_has_hours';

  return (await workProblems(tx, entry)).hours ? 'member_day_full' : null;
}

/** Gives everyone the same hours, validated, or gives nobody any and names each person in the way. */
export async function enterGroupHours(
  tx: Tx,
  actor: Actor,
  { ids, paid_time: paidTime, ...work }: InputOf<typeof adminHoursApi.enter>,
): Promise<number> {
  const entries: NewEntry[] = [];
  const faults: Reasons = {};

  for (const seat of await lockManagedSeats(tx, actor, 'hours.review', ids)) {
    const entry: NewEntry = {
      ...work,
      paidTime,
      hours: seat.estimated_minutes === null ? work.hours : toHours(seat.estimated_minutes),
      personId: seat.person_id,
      activityId: seat.activity_id,
      activityStart: seat.activity_from,
      source: 'group',
      validatorId: personIdOf(actor),
    };

    // What is wrong for everyone belongs beside its field.
    refuseProblems(
      entryProblems(entry, {
        today: tx.today,
        firstDay: firstDayOf(tx, entry),
        otherHoursThatDay: 0,
      }),
    );

    const code = await memberFault(tx, entry);
    if (code) faults[`ids.${seat.id}`] = { code, values: { name: fullName(seat) } };

    entries.push(entry);
  }

  refuseProblems(faults);

  const recorded: Recorded[] = [];
  for (const entry of entries) recorded.push(await recordHours(tx, entry));

  await audit(
    tx,
    actor,
    recorded.map(({ id, minutes }) => ({
      kind: 'hours.entered',
      subjectId: id,
      details: { minutes },
    })),
  );

  const validated = recorded.filter(({ state }) => state === 'validated');
  if (validated.length > 0)
    await hoursReviewed.emit(tx, { verdict: 'validated', entries: validated });

  return recorded.length;
}
