import { dataOf, day } from '../../support/server';
import { captainsActivity, heldOn } from '../scenes';

export const on = (offset: number) => heldOn(offset, 9, 4);

export async function sceneIn(app, plan = on(5), settings = {}) {
  const { tenant, captain, activity, ana, beto } = await captainsActivity(app, plan, settings);
  const path = `admin/activities/${activity.id}`;

  return {
    tenant,
    captain,
    activity,
    ana,
    beto,
    path,

    /** Lets the routines and the jobs run at a time of a day. */
    async tick(offset: number, time: string) {
      app.clock.set(`${day(offset)}T${time}:00-06:00`);
      await app.jobs.runRoutines([tenant.id]);

      return tenant.mail();
    },

    status: async () => (await dataOf(captain.get(path))).status,
  };
}
