import { isAccepted } from '@contract/rules/applications';

import { dataOf } from '../../support/server';
import { members } from '../../support/server/participation';

export async function scene(app, plan, count) {
  const tenant = await app.tenant({ flags: ['add_volunteers'] });
  const admin = await tenant.member('admin');
  const articulator = await tenant.member('user-articulator', { name: 'Arturo' });
  const activity = await tenant.activity({ acceptance: 'automatic', ...plan });
  const people = await members(tenant, count, { articulator_id: articulator.id });

  const rows = () => dataOf(admin.get(`admin/activities/${activity.id}/applications`));

  return {
    tenant,
    admin,
    articulator,
    activity,
    people,
    rows,

    setQuota: (quota) => admin.patch(`admin/activities/${activity.id}`, { quota }),

    addGroup: (group, fields = {}) =>
      articulator.post('activity/postulate-dependent', {
        user_id: articulator.id,
        activity_id: activity.id,
        dependent_users: group.map(({ id }) => id),
        ...fields,
      }),

    /** For each person: `seat`, their position in line, `queue` or `out`. */
    async places() {
      const all = await rows();

      return people.map(({ id }) => {
        const row = all.find(({ user_id }) => user_id === id);
        if (row && isAccepted(row.status_postulation)) return 'seat';

        return row?.waitlist_position ?? (row?.status_postulation <= 1 ? 'queue' : 'out');
      });
    },
  };
}

export const WAIT = { join_waiting_list: true };
