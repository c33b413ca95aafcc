import type { Activity } from '@contract/api/activities';
import type { NewSlots } from '@contract/api/admin/shifts';
import type { Slot } from '@contract/api/shifts';
import { daysOfRule, SLOT_LIMITS } from '@contract/rules/shifts';
import { addDays, dayIn } from '@contract/time';
import { laterOnClock } from '@contract/wall-clock';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { conflict, found, invalid } from '../../refusal';
import {
  followSlots,
  insertSlots,
  loadActivity,
  type SlotColumns,
  updateSlot,
} from '../activities';
import { extendSeries } from '../applications';
import { audit } from '../audit';
import { checkLocation, lockSchedule, saveLeads, spanOf } from './parts';
import { loadSlots, usageOf } from './queries';

/** The times of each shift asked for. A weekly one keeps its time on the clock across daylight saving. */
function spansOf({ tenant }: Tx, { weekly, ...times }: NewSlots) {
  const span = spanOf(times);
  if (!weekly) return [span];

  const first = dayIn(tenant.time_zone, span.starts_at);
  const max = SLOT_LIMITS.ruleDays;

  if (weekly.until > addDays(first, max))
    throw invalid({ 'weekly.until': { code: 'rule_too_long', values: { max } } });

  const days = daysOfRule(first, weekly.until, weekly.weekdays);
  if (days.length === 0) throw invalid({ 'weekly.until': { code: 'rule_without_days' } });

  return days.map((day) =>
    laterOnClock(tenant.time_zone, span, Date.parse(day) - Date.parse(first)),
  );
}

/**
 * The first shift takes the place of an activity's unseen slot. If people are booked in that one, it
 * stays as a shift of its own, so that nobody is moved to a time that they never chose.
 */
async function store(tx: Tx, activity: Activity, slots: SlotColumns[]): Promise<number[]> {
  const existing = await tx.db
    .selectFrom('slots')
    .select(['id', 'starts_at', 'ends_at'])
    .where('activity_id', '=', activity.id)
    .execute();

  const unseen = activity.slot_summary ? undefined : found(existing[0]);
  const usage = unseen && (await usageOf(tx, unseen.id));
  const isSpare = usage && usage.booked.length === 0 && !usage.tookPlace;

  const total = existing.length + slots.length - (isSpare ? 1 : 0);
  if (total > SLOT_LIMITS.slots)
    throw conflict('too_many_slots', { max: SLOT_LIMITS.slots, total });

  if (unseen && isSpare) {
    await updateSlot(tx, unseen.id, found(slots[0]));

    return [unseen.id, ...(await insertSlots(tx, activity.id, slots.slice(1)))];
  }

  if (unseen && !(unseen.starts_at && unseen.ends_at)) throw conflict('slots_need_dates');

  return insertSlots(tx, activity.id, slots);
}

export async function createSlots(tx: Tx, actor: Actor, input: NewSlots): Promise<Slot[]> {
  const { id: activityId, title = '', quota = 0, location_id = null, lead_ids = [] } = input;

  const activity = await lockSchedule(tx, actor, activityId);
  checkLocation(activity, location_id);

  const columns = spansOf(tx, input).map((span) => ({ ...span, title, quota, location_id }));
  const ids = await store(tx, activity, columns);

  await saveLeads(tx, actor, ids, lead_ids);
  await followSlots(tx, activityId);

  const upcoming = (await loadSlots(tx, actor, ids)).flatMap(({ id, is_over }) =>
    is_over ? [] : id,
  );
  await extendSeries(tx, await loadActivity(tx, actor, activityId), upcoming);

  await audit(
    tx,
    actor,
    ids.map((id) => ({ kind: 'shift.created', subjectId: id, details: { activity: activityId } })),
  );

  return loadSlots(tx, actor, ids);
}
