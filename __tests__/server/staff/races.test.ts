import { ApplicationStatus } from '@contract/rules/applications';
import { SYSTEM } from '@server/actor';
import { removeChild } from '@server/modules/families/children';
import { storeRegistration } from '@server/modules/registrations';
import { deactivatePeople } from '@server/modules/staff';

import { dataOf, useApp } from '../../support/server';
import { apply, decide } from '../../support/server/participation';
import { LUNA } from '../families/scene';
import { sentDuring } from '../races';
import { APPLICANT } from '../registrations/scene';

const app = useApp();

const { selected, notSelected } = ApplicationStatus;

async function scene(plan = {}) {
  const tenant = await app.tenant({ flags: ['add_volunteers'] });
  const admin = await tenant.member('admin');
  const articulator = await tenant.member('user-articulator');
  const employee = await tenant.member('user', {
    employee_number: '004512',
    articulator_id: articulator.id,
  });
  const relative = await tenant.person('user', { kind: 'family', employee_id: employee.id });
  const activity = await tenant.activity({ acceptance: 'automatic', ...plan });

  const whileLeaving = ({ id }, send) =>
    sentDuring(tenant, (tx) => deactivatePeople(tx, SYSTEM, { ids: [id] }), send);

  return { tenant, admin, articulator, employee, relative, activity, whileLeaving };
}

describe('someone who is being deactivated is not', () => {
  test('added by a manager', async () => {
    const { admin, employee, activity, whileLeaving } = await scene();
    const add = () =>
      admin.post(`admin/activities/${activity.id}/people`, { people: [employee.id] });

    expect(await whileLeaving(employee, add)).toBe('409 person_inactive');
  });

  test('added by their articulator', async () => {
    const { articulator, employee, activity, whileLeaving } = await scene();
    const add = () =>
      articulator.post('activity/postulate-dependent', {
        user_id: articulator.id,
        activity_id: activity.id,
        dependent_users: [employee.id],
      });

    expect(await whileLeaving(employee, add)).toBe('409 nobody_added');
  });

  test('brought by their family', async () => {
    const { employee, relative, activity, whileLeaving } = await scene();
    const bring = () =>
      employee.post('family/party', { activity_id: activity.id, family_ids: [relative.id] });
    await dataOf(apply(employee, activity));

    expect(await whileLeaving(relative, bring)).toBe('404 not_found');
  });

  test('selected after having been turned down', async () => {
    const { tenant, admin, employee, activity, whileLeaving } = await scene({
      acceptance: 'review',
    });
    const id = await tenant.application(employee, activity, notSelected);

    expect(await whileLeaving(employee, () => decide(admin, [id], selected))).toBe(
      '409 person_inactive',
    );
  });

  test('given a relative by an approval', async () => {
    const { tenant, admin, employee, whileLeaving } = await scene();
    const { id } = await tenant.transact((tx) =>
      storeRegistration(tx, { ...APPLICANT, employee_number: '004512', is_it_family: true }),
    );
    const approve = () => admin.post('admin/registrations/approve', { ids: [id] });

    expect(await whileLeaving(employee, approve)).toBe('409 registration_bad_number');
  });

  test('given a relative back by a reactivation', async () => {
    const { admin, employee, relative, whileLeaving } = await scene();
    const reactivate = () => admin.post(`admin/people/${relative.id}/reactivate`);
    await dataOf(admin.post(`admin/people/${relative.id}/deactivate`));

    expect(await whileLeaving(employee, reactivate)).toBe('409 employee_inactive');
  });
});

test('a party that was turned down is selected without whoever has left since', async () => {
  const { tenant, admin, employee, relative, activity } = await scene({ acceptance: 'review' });
  const { id } = await dataOf(apply(employee, activity, { family_ids: [relative.id] }));
  await dataOf(decide(admin, [id], notSelected));
  await dataOf(admin.post(`admin/people/${relative.id}/deactivate`));

  await dataOf(decide(admin, [id], selected));

  const statuses = (await tenant.rows('applications')).map((each) => [each.person_id, each.status]);
  expect(Object.fromEntries(statuses)).toEqual({
    [employee.id]: selected,
    [relative.id]: notSelected,
  });
});

test('an edit does not give their name back to a child who is being erased', async () => {
  const { tenant, employee } = await scene();
  const { id } = await dataOf(employee.post('family/children', LUNA));

  const outcome = await sentDuring(
    tenant,
    (tx) => removeChild(tx, employee, { id }),
    () => employee.patch(`family/children/${id}`, LUNA),
  );

  expect(outcome).toBe('404 not_found');
});
