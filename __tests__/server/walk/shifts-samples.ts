import { SYSTEM } from '@server/actor';
import { apply } from '@server/modules/applications';
import { createSlots } from '@server/modules/shifts';

import { day } from '../../support/server';

const at = (days, hour) => `${day(days)}T${hour}:00:00-06:00`;

const lastOf = async (tenant, table, place = -1) =>
  (await tenant.rows(table))
    .map(({ id }) => id)
    .sort((one, other) => one - other)
    .at(place);

async function activityWithShifts({ tenant }) {
  const { id } = await tenant.activity({ locations: [{ address: 'Vivero' }] });

  for (const days of [1, 2]) {
    const shift = { id, starts_at: at(days, 10), ends_at: at(days, 12) };
    await tenant.transact((tx) => createSlots(tx, SYSTEM, shift));
  }

  return id;
}

/** The caller has booked the first of its two shifts. */
async function ownActivity(scene) {
  const { tenant, caller } = scene;
  const activity_id = await activityWithShifts(scene);
  const slot_ids = [await lastOf(tenant, 'slots', -2)];

  await tenant.transact((tx) =>
    apply(tx, caller, { activity_id, slot_ids, postulation_reason: 'Voy' }),
  );

  return activity_id;
}

/** A record of the activity that the field before it named, or of a new one in another tenant. */
const latest = (table, place?) => async (scene) => {
  if ((await lastOf(scene.tenant, table, place)) === undefined) await activityWithShifts(scene);

  return lastOf(scene.tenant, table, place);
};

async function shift(scene) {
  await activityWithShifts(scene);

  return lastOf(scene.tenant, 'slots');
}

export const SHIFTS_RECORDS = {
  slot_ids: latest('slots'),
  to_slot_id: latest('slots'),
  location_id: latest('locations'),
  lead_ids: async ({ tenant }) => (await tenant.person()).id,
  'activity/slots/ activity_id': ownActivity,
  'activity/slots/ slot_id': latest('slots', -2),
  'admin/activities/{id}/slots id': activityWithShifts,
  'admin/slots id': shift,
};

export const SHIFTS_VALUES = {
  'admin/activities/{id}/slots starts_at': () => at(5, 10),
  'admin/activities/{id}/slots ends_at': () => at(5, 12),
  'admin/slots starts_at': () => at(5, 10),
  'admin/slots ends_at': () => at(5, 12),
};

export const SHIFTS_OPEN = [];

export const SHIFTS_MANAGERS: [RegExp, string[]][] = [
  [/^admin\/slots\b/, ['captain', 'initiative-manager']],
];
