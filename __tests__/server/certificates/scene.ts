import { moveApplications } from '@server/modules/applications';

import { dataOf, TODAY } from '../../support/server';

/** A captain's activity, and a volunteer with a seat in it. */
export async function scene(app, { plan = {}, settings = {}, traits = {}, joinsOn = TODAY } = {}) {
  const tenant = await app.tenant(settings);
  const captain = await tenant.member('captain');
  const volunteer = await tenant.member('user', { name: 'Inés', surname: 'Muñoz', ...traits });
  const activity = await tenant.activity(plan, captain);

  app.clock.set(`${joinsOn}T12:00:00-06:00`);
  const seat = await tenant.seat(volunteer, activity);
  app.clock.set(`${TODAY}T12:00:00-06:00`);

  const stranger = app.client().with({ authorization: undefined });
  const check = (code) =>
    stranger.get(`entity/${tenant.id}/certificates/${encodeURIComponent(code)}`);
  const codes = async () =>
    (await tenant.rows('certificates'))
      .toSorted((one, other) => one.id - other.id)
      .map(({ code }) => code);

  return {
    tenant,
    captain,
    volunteer,
    activity,
    seat,
    check,
    codes,
    issue: (ids = [seat]) => captain.post('admin/certificates', { ids }),
    revoke: (id = seat) => captain.post(`admin/certificates/${id}/revoke`, { reason: 'No vino' }),
    restore: (id = seat) => captain.post(`admin/certificates/${id}/restore`, {}),
    download: (as = volunteer) => as.get(`downloadCertificate/${volunteer.id}/${activity.id}`),
    validate: (hours) => tenant.hours(volunteer, activity, { hours, validatedBy: captain }),
    move: (status, cause) =>
      tenant.transact((tx) => moveApplications(tx, { ids: [seat], status, cause })),
    mine: async () => (await dataOf(volunteer.get(`user/${volunteer.id}/activities`)))[0],
    list: () => dataOf(captain.get(`admin/activities/${activity.id}/certificates`)),

    /** What the public page says of each code ever issued, oldest first. */
    states: async () =>
      Promise.all((await codes()).map(async (code) => (await check(code)).data.state)),

    addCourse: () =>
      tenant.transact(async ({ db, now }) => {
        const guide = {
          title: 'Curso',
          is_automatic: true,
          is_mandatory: false,
          has_certificate: true,
          created_at: now,
        };
        const { id } = await db
          .insertInto('guides')
          .values(guide)
          .returning('id')
          .executeTakeFirst();

        await db
          .insertInto('activity_guides')
          .values({ activity_id: activity.id, guide_id: id })
          .execute();
      }),
  };
}
