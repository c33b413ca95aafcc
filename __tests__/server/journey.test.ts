import { dataOf, OPEN_ACTIVITY, PASSWORD, TODAY, useApp } from '../support/server';

const app = useApp();

test('a volunteer finds an activity, is selected, logs hours and sees them validated', async () => {
  const tenant = await app.tenant();
  const manager = await tenant.member('captain');
  const { id, email } = await tenant.person();
  const volunteer = tenant.visitor();

  await dataOf(manager.post('admin/activities', OPEN_ACTIVITY));
  await dataOf(volunteer.post('login', { email, password: PASSWORD }));

  const [activity] = await dataOf(volunteer.get('activity/allwithuser', { userId: id }));
  const parties = { user_id: id, activity_id: activity.id };
  await dataOf(volunteer.post('activity/postulate', { ...parties, policy_accept: true }));

  const [application] = await dataOf(manager.get(`admin/activities/${activity.id}/applications`));
  expect(application).toMatchObject({ user_id: id, status_postulation: 0, waitlisted: false });
  await dataOf(
    manager.post('admin/applications/status', { ids: [application.id], status_postulation: 2 }),
  );

  const entry = await dataOf(
    volunteer.post('activityHours', {
      ...parties,
      hours: 2.5,
      activity_day: TODAY,
      commentary: 'Planté',
    }),
  );
  await dataOf(manager.post('admin/hours/validate', { ids: [entry.id] }));

  expect(await dataOf(volunteer.get(`user/${id}/activities`))).toMatchObject([
    {
      id: activity.id,
      status_postulation: 2,
      hoursTotal: 2.5,
      hoursIndividual: 2,
      minutesIndividual: 30,
    },
  ]);
});
