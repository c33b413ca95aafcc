import { TODAY } from '../../support/server';

/** A volunteer with a seat, and an admin to review their hours. */
export async function seatedVolunteer(app, plan = {}, settings = {}) {
  const tenant = await app.tenant(settings);
  const volunteer = await tenant.member('user', { area: 'Finanzas' });
  const admin = await tenant.member('admin');
  const activity = await tenant.activity(plan);
  await tenant.seat(volunteer, activity);

  const work = { hours: 1, activity_day: TODAY, commentary: 'Planté árboles' };
  const parties = { user_id: volunteer.id, activity_id: activity.id };

  return {
    tenant,
    volunteer,
    admin,
    activity,
    log: (fields = {}, key?: string) =>
      volunteer
        .with({ 'idempotency-key': key })
        .post('activityHours', { ...parties, ...work, ...fields }),
    edit: (id: number, fields = {}) =>
      volunteer.post(`activityHours/${id}`, { ...work, ...fields }),
    review: (verdict: string, ids: number[], fields = {}) =>
      admin.post(`admin/hours/${verdict}`, {
        ids,
        ...(verdict !== 'validate' && { reason: 'No coincide' }),
        ...fields,
      }),
    history: async () => (await volunteer.get(`user/${volunteer.id}/activityHours`)).body,
  };
}
