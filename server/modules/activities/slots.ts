import { type Insertable, sql, type Updateable } from 'kysely';

import type { Activity } from '@contract/api/activities';
import { clockDistance, laterOnClock } from '@contract/wall-clock';

import { isAnyOf } from '../../db/lists';
import type { Tables } from '../../db/tables';
import type { Tx } from '../../db/tx';
import { conflict } from '../../refusal';
import { followDates } from './status';

// Writes the slots of activities that offer shifts. Every caller holds the activity's lock.

export type SlotColumns = Omit<Insertable<Tables['slots']>, 'activity_id'>;

const selectLive = ({ db }: Tx, activityId: number) =>
  db.selectFrom('slots').where('activity_id', '=', activityId).where('cancelled_at', 'is', null);

export async function insertSlots(
  { db }: Tx,
  activityId: number,
  slots: SlotColumns[],
): Promise<number[]> {
  if (slots.length === 0) return [];

  const rows = await db
    .insertInto('slots')
    .values(slots.map((slot) => ({ ...slot, activity_id: activityId })))
    .returning('id')
    .execute();

  return rows.map(({ id }) => id);
}

export async function updateSlot(
  { db }: Tx,
  id: number,
  columns: Updateable<Tables['slots']>,
): Promise<void> {
  await db.updateTable('slots').set(columns).where('id', '=', id).execute();
}

export async function deleteSlots({ db }: Tx, ids: number[]): Promise<void> {
  await db.deleteFrom('slots').where(isAnyOf('id', ids)).execute();
}

/** Gives an activity the span of its live shifts, and the status that goes with it. */
export async function followSlots(tx: Tx, activityId: number): Promise<void> {
  const live = selectLive(tx, activityId);

  await tx.db
    .updateTable('activities')
    .set({
      has_slots: true,
      starts_at: live.select(sql<Date>`min(starts_at)`.as('first')),
      ends_at: live.select(sql<Date>`max(ends_at)`.as('last')),
    })
    .where('id', '=', activityId)
    .execute();

  await followDates(tx, [activityId]);
}

/** Makes the only slot of an activity an unseen one again. Its dates and quota stay. */
export async function stopOfferingSlots({ db }: Tx, activityId: number): Promise<void> {
  await db.updateTable('slots').set({ title: '' }).where('activity_id', '=', activityId).execute();
  await db
    .updateTable('activities')
    .set({ has_slots: false })
    .where('id', '=', activityId)
    .execute();
}

/** Moves every live shift as far on the clock as the first must go to start at `start`. */
export async function moveSlots(tx: Tx, activityId: number, start: string): Promise<void> {
  const zone = tx.tenant.time_zone;
  const slots = await selectLive(tx, activityId)
    .select(['id', 'starts_at', 'ends_at'])
    .$narrowType<{ starts_at: Date; ends_at: Date }>()
    .orderBy('starts_at')
    .execute();

  const [first] = slots;
  if (!first) return;

  const over = slots.filter(({ ends_at }) => ends_at <= tx.now);
  if (over.length > 0 && over.length < slots.length) throw conflict('series_under_way');

  const distance = clockDistance(zone, first.starts_at, new Date(start));

  for (const slot of slots) await updateSlot(tx, slot.id, laterOnClock(zone, slot, distance));
  await followSlots(tx, activityId);
}

/** Gives the copy of an activity the original's live shifts, each at its own copy of their place. */
export async function copySlots(tx: Tx, original: Activity, copy: Activity): Promise<void> {
  const slots = await selectLive(tx, original.id)
    .select(['title', 'starts_at', 'ends_at', 'quota', 'location_id'])
    .orderBy('id')
    .execute();

  const placeIn = (id: number | null) =>
    copy.locations[original.locations.findIndex((place) => place.id === id)]?.id ?? null;

  await tx.db.deleteFrom('slots').where('activity_id', '=', copy.id).execute();
  await insertSlots(
    tx,
    copy.id,
    slots.map((slot) => ({ ...slot, location_id: placeIn(slot.location_id) })),
  );
  await followSlots(tx, copy.id);
}
