import type { adminShiftsApi, SlotChanges } from '@contract/api/admin/shifts';
import type { Slot } from '@contract/api/shifts';
import type { InputOf } from '@contract/endpoint';
import { problem } from '@contract/problems';
import { isStanding } from '@contract/rules/activities';

import { type Actor, personIdOf } from '../../actor';
import type { Tx } from '../../db/tx';
import { conflict, found, invalid } from '../../refusal';
import { deleteSlots, followSlots, stopOfferingSlots, updateSlot } from '../activities';
import { emptySlot, fillSeats, forgetSlot } from '../applications';
import { audit } from '../audit';
import { type SlotChange, slotChanged } from './events';
import { checkLocation, lockSchedule, saveLeads, spanOf } from './parts';
import { loadSlot, selectSlots, type SlotRow, usageOf } from './queries';

type Api = typeof adminShiftsApi;

async function lockSlot(tx: Tx, actor: Actor, id: number) {
  const query = selectSlots(tx, actor).where('id', '=', id);
  const activity = await lockSchedule(tx, actor, found(await query.executeTakeFirst()).activity_id);

  return { activity, slot: found(await query.executeTakeFirst()), ...(await usageOf(tx, id)) };
}

type Locked = Awaited<ReturnType<typeof lockSlot>>;

function requireDisruptable({ activity, slot, tookPlace }: Locked): void {
  if (slot.cancelled_at) throw conflict('slot_cancelled');
  if (!isStanding(activity)) throw conflict('activity_not_published');
  if (tookPlace) throw conflict('slot_took_place');
}

const isLastLive = ({ activity, slot }: Locked) =>
  slot.cancelled_at === null && activity.slot_summary?.total === 1;

function announce(
  tx: Tx,
  actor: Actor,
  { slot, booked }: Locked,
  kind: SlotChange['kind'],
  text = '',
) {
  return slotChanged.emit(tx, {
    slotId: slot.id,
    activityId: slot.activity_id,
    kind,
    booked,
    text,
    authorId: personIdOf(actor),
  });
}

function record(
  tx: Tx,
  actor: Actor,
  { slot }: Locked,
  action: 'updated' | 'postponed' | 'cancelled' | 'deleted',
) {
  return audit(tx, actor, [
    { kind: `shift.${action}`, subjectId: slot.id, details: { activity: slot.activity_id } },
  ]);
}

type Columns = Pick<SlotRow, 'title' | 'starts_at' | 'ends_at'> & { location_id: number | null };

function kindOfEdit(before: SlotRow, after: Columns): SlotChange['kind'] | null {
  const keepsTimes = (['starts_at', 'ends_at'] as const).every(
    (end) => before[end].getTime() === after[end].getTime(),
  );

  if (!keepsTimes) return 'moved';
  if ((before.location?.id ?? null) !== after.location_id) return 'relocated';

  return before.title === after.title ? null : 'renamed';
}

export async function editSlot(
  tx: Tx,
  actor: Actor,
  { id, lead_ids, ...changes }: SlotChanges,
): Promise<Slot> {
  const locked = await lockSlot(tx, actor, id);
  const { activity, slot } = locked;
  if (slot.cancelled_at) throw conflict('slot_cancelled');

  const { title, quota, location_id, ...times } = {
    ...slot,
    location_id: slot.location?.id ?? null,
    ...changes,
  };
  const columns = { ...spanOf(times), title, quota, location_id };
  const kind = kindOfEdit(slot, columns);

  checkLocation(activity, location_id);
  if (kind === 'moved' && locked.tookPlace) throw conflict('slot_took_place');
  if (quota !== 0 && quota < slot.occupied_quota)
    throw invalid({ quota: problem('quota_below_taken', { taken: slot.occupied_quota }) });

  await updateSlot(tx, id, columns);
  if (lead_ids) await saveLeads(tx, actor, [id], lead_ids);
  await followSlots(tx, activity.id);

  // Putting the record of a past shift right is no news.
  if (kind && columns.ends_at > tx.now) await announce(tx, actor, locked, kind);
  await fillSeats(tx, [activity.id]);
  await record(tx, actor, locked, 'updated');

  return loadSlot(tx, actor, id);
}

export async function postponeSlot(
  tx: Tx,
  actor: Actor,
  { id, message, ...times }: InputOf<Api['postpone']>,
): Promise<Slot> {
  const locked = await lockSlot(tx, actor, id);
  requireDisruptable(locked);

  const span = spanOf(times);
  if (span.starts_at <= tx.now) throw invalid({ starts_at: problem('must_be_future') });

  await updateSlot(tx, id, span);
  await followSlots(tx, locked.activity.id);
  await announce(tx, actor, locked, 'postponed', message);
  await fillSeats(tx, [locked.activity.id]);
  await record(tx, actor, locked, 'postponed');

  return loadSlot(tx, actor, id);
}

export async function cancelSlot(
  tx: Tx,
  actor: Actor,
  { id, message }: InputOf<Api['cancel']>,
): Promise<Slot> {
  const locked = await lockSlot(tx, actor, id);

  requireDisruptable(locked);
  if (isLastLive(locked)) throw conflict('last_slot');

  await updateSlot(tx, id, { cancelled_at: tx.now, cancellation_message: message });
  await emptySlot(tx, locked.slot, personIdOf(actor));
  await followSlots(tx, locked.activity.id);
  await announce(tx, actor, locked, 'cancelled', message);
  await record(tx, actor, locked, 'cancelled');

  return loadSlot(tx, actor, id);
}

/** Removing an activity's only shift leaves it as one that offers none. */
export async function removeSlot(tx: Tx, actor: Actor, { id }: { id: number }): Promise<void> {
  const locked = await lockSlot(tx, actor, id);
  const { activity, slot } = locked;

  if (slot.cancelled_at) throw conflict('cancelled_slot_stays');
  if (locked.booked.length > 0) throw conflict('slot_has_people');
  if (locked.tookPlace || locked.hasEntries) throw conflict('slot_took_place');

  if (isLastLive(locked)) {
    const all = await selectSlots(tx, actor).where('activity_id', '=', activity.id).execute();
    if (all.length > 1) throw conflict('last_slot');

    await saveLeads(tx, actor, [id], []);
    await stopOfferingSlots(tx, activity.id);
  } else {
    await forgetSlot(tx, id);
    await deleteSlots(tx, [id]);
    await followSlots(tx, activity.id);
  }

  await record(tx, actor, locked, 'deleted');
}
