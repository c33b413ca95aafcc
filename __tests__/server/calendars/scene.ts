import { dataOf, day } from '../../support/server';
import { members } from '../../support/server/participation';
import { heldOn } from '../scenes';

export async function scene(app, plan = {}, settings = {}) {
  const tenant = await app.tenant(settings);
  const admin = await tenant.member('admin');
  const activity = await tenant.activity({ ...heldOn(5), acceptance: 'automatic', ...plan });
  const [ana, beto] = await members(tenant, 2);

  /** A request as a calendar service or a plain link makes it: no header but the host. */
  const fetch = (url: string, cookies = {}) =>
    app.server.inject({ url, headers: { host: tenant.host }, cookies });

  return {
    ...{ tenant, admin, activity, ana, beto, fetch },
    path: `admin/activities/${activity.id}`,
    file: `/api/activity/${activity.id}/calendar.ics`,

    feedOf: async (member) => new URL((await dataOf(member.post('calendar/feed'))).url).pathname,

    /** Runs the routines at a time of a day, and returns the reminders that were mailed. */
    async tick(offset: number, time: string) {
      app.clock.set(`${day(offset)}T${time}:00-06:00`);
      await app.jobs.runRoutines([tenant.id]);

      return (await tenant.mail()).filter(({ subject }) => subject.startsWith('Mañana'));
    },
  };
}

/** An activity with a shift on each of these days. */
export async function sceneWithShifts(app, offsets: number[]) {
  const stage = await scene(app);

  for (const offset of offsets) {
    const { activity_from: starts_at, activity_to: ends_at } = heldOn(offset);
    await dataOf(stage.admin.post(`${stage.path}/slots`, { starts_at, ends_at, quota: 0 }));
  }

  return { ...stage, slots: await dataOf(stage.admin.get(`activity/${stage.activity.id}/slots`)) };
}
