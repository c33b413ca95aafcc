import { NOW } from '../../support/server/clock';

async function latestSlot({ tenant }) {
  const ids = (await tenant.rows('slots')).map(({ id }) => id);

  return ids.length > 0 ? Math.max(...ids) : slot({ tenant });
}

/** The slot of a new activity in which someone has a seat. */
async function slot({ tenant }) {
  const activity = await tenant.activity();
  await tenant.seat(await tenant.person(), activity);

  return latestSlot({ tenant });
}

export const CHECKIN_RECORDS = {
  'checkin/ id': slot,
  // Those of the application and of the activity that the walk has just made for the same call.
  'admin/attendance slot_id': latestSlot,
  'admin/activities/{id}/attendance slot_id': latestSlot,
};

export const CHECKIN_VALUES = {
  'checkin/ marks': () => [{ key: 'one', kind: 'walk-in', at: NOW, name: 'Rosa', surname: 'Luna' }],
};

export const CHECKIN_OPEN = [];

export const CHECKIN_MANAGERS = [];
