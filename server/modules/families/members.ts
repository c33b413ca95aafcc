import { sql } from 'kysely';

import type { Activity } from '@contract/api/activities';
import type { familiesApi, FamilyMember } from '@contract/api/families';
import type { InputOf } from '@contract/endpoint';
import { splitList } from '@contract/fields';
import { isAccepted, isEnrolled } from '@contract/rules/applications';
import { ageObstacle, obstacleFor } from '@contract/rules/families';

import { type Actor, requirePerson } from '../../actor';
import type { Tx } from '../../db/tx';
import { loadActivity } from '../activities';
import { firstDayIn, selectFamily } from '../applications';

/** The day on which ages count: that of the next slot, among those picked or booked if there are any. */
async function dayOfAges(tx: Tx, activity: Activity, picked: string[]): Promise<string> {
  const isBooked = sql`exists (select from bookings
    where slot_id = slots.id and application_id = ${activity.activity_user_id} and state <> 'released')`;

  const next = await tx.db
    .selectFrom('slots')
    .select(['starts_at', 'ends_at'])
    .where('activity_id', '=', activity.id)
    .where('cancelled_at', 'is', null)
    .where('ends_at', '>', tx.now)
    .orderBy(sql`slots.id::text = any(${picked}) or ${isBooked}`, 'desc')
    .orderBy('starts_at')
    .limit(1)
    .executeTakeFirst();

  return next ? firstDayIn(tx, next) : tx.today;
}

export async function listFamily(
  tx: Tx,
  actor: Actor,
  { activity_id: activityId, slots }: InputOf<typeof familiesApi.list>,
): Promise<FamilyMember[]> {
  const activity = activityId ? await loadActivity(tx, actor, activityId) : undefined;
  const day = activity ? await dayOfAges(tx, activity, splitList(slots)) : tx.today;
  const family = await selectFamily(tx, requirePerson(actor).id, activity?.id ?? null).execute();

  return family.map((member) => {
    const isBooked = isEnrolled(member.status) && member.booked_with !== null;

    return {
      ...member,
      birthday: member.is_child ? member.birthday : null,
      is_booked: isBooked,
      awaits_consent: isBooked && member.pending_confirmation === 'consent',
      awaits_review:
        isBooked &&
        !isAccepted(member.status) &&
        isAccepted(activity?.activity_user_status ?? null),
      obstacle:
        obstacleFor(member, tx.today) ??
        ageObstacle(member.birthday, activity?.minimum_age ?? null, day),
    };
  });
}
