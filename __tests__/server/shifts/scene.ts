import { dataOf, day } from '../../support/server';
import { apply } from '../../support/server/participation';

export const at = (days, hour) => `${day(days)}T${hour}:00:00-06:00`;
export const on = (days) => ({ starts_at: at(days, 10), ends_at: at(days, 12) });

/** An activity with a shift on each of the next days, one for each quota. */
export async function schedule(app, quotas, plan = {}, settings = {}) {
  const tenant = await app.tenant(settings);
  const admin = await tenant.member('admin');
  const activity = await tenant.activity({ acceptance: 'automatic', ...plan });

  const add = (fields) => admin.post(`admin/activities/${activity.id}/slots`, fields);
  const ids = [];

  for (const [index, quota] of quotas.entries())
    ids.push((await dataOf(add({ ...on(index + 1), quota })))[0].id);

  const slots = (member = admin) => dataOf(member.get(`activity/${activity.id}/slots`));

  return {
    tenant,
    admin,
    activity,
    ids,
    add,
    slots,
    join: (member, slot_ids?) => apply(member, activity, { slot_ids }),
    change: (member, action, fields) =>
      member.post(`activity/slots/${action}`, {
        user_id: member.id,
        activity_id: activity.id,
        ...fields,
      }),
    statesOf: async (member) => (await slots(member)).map(({ booking }) => booking?.state ?? null),
    taken: async () => (await slots()).map(({ occupied_quota }) => occupied_quota),
  };
}
