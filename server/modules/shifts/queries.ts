import { type InferResult, sql } from 'kysely';

import type { Slot } from '@contract/api/shifts';
import { LIVE_STATES } from '@contract/rules/hours';

import { type Actor, personIdOf } from '../../actor';
import { isAnyOf } from '../../db/lists';
import type { Tx } from '../../db/tx';
import { found } from '../../refusal';
import { linePosition, seatedInSlot } from '../activities';
import { isActive } from '../people';

const location = sql<Slot['location']>`(
  select json_build_object('id', id, 'address', address) from locations where id = slots.location_id)`;

const waiting = sql<number>`(
  select count(*) from bookings where slot_id = slots.id and state = 'waiting')`;

const leads = (tx: Tx) => sql<Slot['leads']>`(
  select coalesce(json_agg(json_build_object('id', id, 'name', name, 'surname', surname)
    order by sort_name), '[]')
  from slot_leads join people on people.id = person_id where slot_id = slots.id and ${isActive(tx)})`;

const bookingOf = (personId: number | null) => sql<Slot['booking']>`(
  select json_build_object('state', state, 'waitlist_position', ${linePosition}, 'attendance', attendance)
  from applications join bookings on application_id = applications.id
  where applications.activity_id = slots.activity_id and person_id = ${personId}
    and slot_id = slots.id and state <> 'released')`;

/** Shifts, earliest first. The unseen slot of an activity that offers none is not among them. */
export function selectSlots(tx: Tx, actor: Actor) {
  return tx.db
    .selectFrom('slots')
    .select(['id', 'activity_id', 'title', 'starts_at', 'ends_at', 'quota'])
    .select(['cancelled_at', 'cancellation_message'])
    .select([
      location.as('location'),
      seatedInSlot.as('occupied_quota'),
      waiting.as('waiting'),
      (actor.kind === 'visitor' ? sql<Slot['leads']>`'[]'::json` : leads(tx)).as('leads'),
      bookingOf(personIdOf(actor)).as('booking'),
    ])
    .where(sql<boolean>`(select has_slots from activities where id = slots.activity_id)`)
    .$narrowType<{ starts_at: Date; ends_at: Date }>()
    .orderBy('starts_at')
    .orderBy('id');
}

export type SlotRow = InferResult<ReturnType<typeof selectSlots>>[number];

export function presentSlot({ now }: Tx, row: SlotRow): Slot {
  return {
    ...row,
    starts_at: row.starts_at.toISOString(),
    ends_at: row.ends_at.toISOString(),
    cancelled_at: row.cancelled_at?.toISOString() ?? null,
    is_over: row.ends_at <= now,
  };
}

export async function loadSlots(tx: Tx, actor: Actor, ids: number[]): Promise<Slot[]> {
  const rows = await selectSlots(tx, actor).where(isAnyOf('id', ids)).execute();

  return rows.map((row) => presentSlot(tx, row));
}

export const loadSlot = async (tx: Tx, actor: Actor, id: number) =>
  found((await loadSlots(tx, actor, [id]))[0]);

/** Who is booked in a slot, and whether any attendance or hours say that it took place. */
export async function usageOf({ db }: Tx, slotId: number) {
  const bookings = await db
    .selectFrom('bookings')
    .innerJoin('applications', 'applications.id', 'bookings.application_id')
    .select(['application_id as applicationId', 'person_id as personId', 'state', 'attendance'])
    .where('slot_id', '=', slotId)
    .execute();

  const entries = await db
    .selectFrom('hour_entries')
    .select('state')
    .distinct()
    .where('slot_id', '=', slotId)
    .execute();

  return {
    booked: bookings.filter(({ state }) => state !== 'released'),
    hasEntries: entries.length > 0,
    tookPlace:
      bookings.some(({ attendance }) => attendance !== null) ||
      entries.some(({ state }) => LIVE_STATES.includes(state)),
  };
}
