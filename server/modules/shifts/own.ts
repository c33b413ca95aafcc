import type { Activity } from '@contract/api/activities';
import type { shiftsApi } from '@contract/api/shifts';
import type { InputOf } from '@contract/endpoint';
import { CURRENT_STATUSES } from '@contract/rules/activities';

import type { Actor } from '../../actor';
import type { Tx } from '../../db/tx';
import { conflict, forbidden, found } from '../../refusal';
import {
  addBookings,
  followSeries,
  lockAsOwn,
  releaseBooking,
  swapBookings,
} from '../applications';
import { selectSlots } from './queries';

type Own<Name extends keyof typeof shiftsApi> = Omit<InputOf<(typeof shiftsApi)[Name]>, 'user_id'>;

/** Whoever is enrolled may change their shifts while the activity lasts, past its deadline too. */
async function lockOwn(tx: Tx, actor: Actor, activityId: number) {
  const activity = await lockAsOwn(tx, actor, activityId);
  const { activity_user_id: applicationId } = activity;

  if (!activity.slot_summary) throw conflict('offers_no_slots');
  if (applicationId === null) throw conflict('not_enrolled');
  if (!CURRENT_STATUSES.includes(activity.status)) throw conflict('participation_over');

  return { activity, applicationId };
}

function requireUnlocked({ premium_locked }: Activity): void {
  if (premium_locked) throw forbidden('premium_required');
}

const requireSlotOf = async (tx: Tx, actor: Actor, activityId: number, id: number) =>
  found(
    await selectSlots(tx, actor)
      .where('activity_id', '=', activityId)
      .where('id', '=', id)
      .executeTakeFirst(),
  );

export async function bookSlots(tx: Tx, actor: Actor, input: Own<'book'>): Promise<void> {
  const { activity, applicationId } = await lockOwn(tx, actor, input.activity_id);

  requireUnlocked(activity);
  await addBookings(tx, activity, { applicationId, slotIds: input.slot_ids });
}

export async function skipSlot(tx: Tx, actor: Actor, input: Own<'skip'>): Promise<void> {
  const { activity, applicationId } = await lockOwn(tx, actor, input.activity_id);

  await requireSlotOf(tx, actor, activity.id, input.slot_id);
  await releaseBooking(tx, { applicationId, slotId: input.slot_id });
}

export async function swapSlots(tx: Tx, actor: Actor, input: Own<'swap'>): Promise<void> {
  const { activity, applicationId } = await lockOwn(tx, actor, input.activity_id);

  await requireSlotOf(tx, actor, activity.id, input.slot_id);
  await swapBookings(tx, activity, {
    applicationId,
    fromId: input.slot_id,
    toId: input.to_slot_id,
  });
}

export async function setWholeSeries(tx: Tx, actor: Actor, input: Own<'series'>): Promise<void> {
  const { activity, applicationId } = await lockOwn(tx, actor, input.activity_id);

  if (input.whole_series) {
    requireUnlocked(activity);
    await addBookings(tx, activity, { applicationId });
  }

  await followSeries(tx, applicationId, input.whole_series);
}
