import type { Activity } from '@contract/api/activities';
import { ageObstacle } from '@contract/rules/families';
import { fullName } from '@contract/text';
import { dayIn } from '@contract/time';

import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { conflict, foundAll } from '../../refusal';
import { seatedInSlot } from '../activities';

export interface ChosenSlot {
  id: number;
  starts_at: Date | null;
  ends_at: Date | null;
  quota: number;
  occupied_quota: number;
}

type Span = Pick<ChosenSlot, 'starts_at' | 'ends_at'>;

const hasEnded = ({ now }: Tx, { ends_at }: Span) => ends_at !== null && ends_at <= now;

/**
 * The slots that someone asks for, earliest first. Naming none asks for all that are still to come.
 * Only a manager books a shift that is over.
 */
export async function chooseSlots(
  tx: Tx,
  activity: Activity,
  { slotIds, isChosen = false }: { slotIds?: number[]; isChosen?: boolean },
): Promise<ChosenSlot[]> {
  const slots = await tx.db
    .selectFrom('slots')
    .select(['id', 'starts_at', 'ends_at', 'quota', 'cancelled_at'])
    .select(seatedInSlot.as('occupied_quota'))
    .where('activity_id', '=', activity.id)
    .where(slotIds ? isAnyOf('id', slotIds) : (where) => where('cancelled_at', 'is', null))
    .orderBy('starts_at')
    .orderBy('id')
    .execute();

  if (slotIds) foundAll(slots, slotIds);
  if (!activity.slot_summary) return slots;
  if (slots.some(({ cancelled_at }) => cancelled_at)) throw conflict('slot_cancelled');

  const upcoming = slots.filter((slot) => !hasEnded(tx, slot));
  if (upcoming.length === slots.length || (!slotIds && upcoming.length > 0)) return upcoming;
  if (!isChosen) throw conflict(slotIds ? 'slot_over' : 'no_slots_left');

  return slots;
}

/** The day on which someone would begin: that of the slot, or today if it is under way or undated. */
export function firstDayIn(tx: Tx, slot: Span): string {
  const isAhead = slot.starts_at !== null && slot.starts_at > tx.now;

  return slot.starts_at && (isAhead || hasEnded(tx, slot))
    ? dayIn(tx.tenant.time_zone, slot.starts_at)
    : tx.today;
}

/** Refuses unless everyone has the activity's minimum age on the day of the earliest slot. */
export async function requireAge(
  tx: Tx,
  { minimum_age: age }: Activity,
  personIds: number[],
  [earliest]: ChosenSlot[],
): Promise<void> {
  if (age === null || !earliest) return;

  const people = await tx.db
    .selectFrom('people')
    .select(['name', 'surname', 'birthday'])
    .where(isAnyOf('id', personIds))
    .orderBy('sort_name')
    .execute();

  for (const person of people) {
    const obstacle = ageObstacle(person.birthday, age, firstDayIn(tx, earliest));
    if (obstacle) throw conflict(obstacle, { name: fullName(person), age });
  }
}
