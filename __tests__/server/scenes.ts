// What the scenes of several areas start from.

import { day } from '../support/server';
import { members } from '../support/server/participation';

/** The dates of an activity that takes some hours of one day, and closes the day before. */
export const heldOn = (offset: number, hour = 10, hours = 3) => {
  const at = (time: number) => `${day(offset)}T${String(time).padStart(2, '0')}:00:00-06:00`;

  return { activity_from: at(hour), activity_to: at(hour + hours), deadline: day(offset - 1) };
};

/** A captain's activity, and two volunteers who have yet to apply. */
export async function captainsActivity(app, plan = {}, settings = {}) {
  const tenant = await app.tenant(settings);
  const captain = await tenant.member('captain');
  const activity = await tenant.activity(plan, captain);
  const [ana, beto] = await members(tenant, 2);

  return { tenant, captain, activity, ana, beto };
}
