import { dataOf } from '../../support/server';
import { apply } from '../../support/server/participation';
import { heldOn } from '../scenes';

export const LUNA = { name: 'Luna', surname: 'Xochipa', birthday: '2017-05-01' };

export async function scene(app, plan = {}, settings = {}) {
  const tenant = await app.tenant(settings);
  const admin = await tenant.member('admin');
  const activity = await tenant.activity({ ...heldOn(5), acceptance: 'automatic', ...plan });

  const ana = await tenant.member('user', { name: 'Ana', surname: 'Ríos', birthday: '1985-01-01' });
  const beto = await tenant.member('user', { name: 'Beto', kind: 'family', employee_id: ana.id });
  const luna = await dataOf(ana.post('family/children', LUNA));
  const path = `admin/activities/${activity.id}`;

  const choice = (family) => ({ family_ids: family.map(({ id }) => id), guardian_consent: true });
  const rows = () => dataOf(admin.get(`${path}/applications`));
  const rowOf = async ({ id }) => (await rows()).find(({ user_id }) => user_id === id);

  return {
    ...{ tenant, admin, activity, ana, beto, luna, path, rowOf },

    applyWith: (family, fields = {}) => apply(ana, activity, { ...choice(family), ...fields }),
    bring: (family) => ana.post('family/party', { activity_id: activity.id, ...choice(family) }),
    takeOut: ({ id }) =>
      ana.post('family/party/take-out', { activity_id: activity.id, member_id: id }),

    /** Each person's status, or their place in line. */
    standings: (...people) =>
      Promise.all(
        people.map(async (person) => {
          const row = await rowOf(person);

          return row?.waitlisted ? `line ${row.waitlist_position}` : row?.status_postulation;
        }),
      ),
  };
}
