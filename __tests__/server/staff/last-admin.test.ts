import { dataOf, useApp } from '../../support/server';

const app = useApp();

const REMOVALS = {
  deactivating: (by, { id }) => by.post(`admin/people/${id}/deactivate`),
  demoting: (by, { id }) => by.patch(`admin/people/${id}`, { role: 'captain' }),
  'clearing the email of': (by, { id }) => by.patch(`admin/people/${id}`, { email: null }),
};

describe.each(Object.entries(REMOVALS))('%s an admin', (_, remove) => {
  test('is refused for the last one who can sign in', async () => {
    const tenant = await app.tenant();
    const admin = await tenant.member('admin');

    await tenant.person('admin', { password_hash: null });
    await tenant.person('admin', { email: null });
    await tenant.person('admin', { last_active_day: '2026-01-01' });
    await (await app.tenant()).person('admin');

    expect((await remove(admin, admin)).outcome).toBe('409 last_admin');

    await tenant.person('admin');
    expect((await remove(admin, admin)).outcome).toBe('200');
  });

  test('leaves one when all of them step down at once', async () => {
    const tenant = await app.tenant();
    const admins = await Promise.all([1, 2, 3, 4, 5].map(() => tenant.member('admin')));

    const replies = await Promise.all(admins.map((admin) => remove(admin, admin)));

    expect(replies.map(({ outcome }) => outcome).sort()).toEqual([
      '200',
      '200',
      '200',
      '200',
      '409 last_admin',
    ]);
  });
});

test('the last admin is not suspended with the employee whose relative they are', async () => {
  const tenant = await app.tenant();
  const employee = await tenant.person('user', { employee_number: '004512' });
  const admin = await tenant.member('admin', { employee_id: employee.id });

  expect((await REMOVALS.deactivating(admin, employee)).outcome).toBe('409 last_admin');
});

test('the last admin can still be edited', async () => {
  const admin = await (await app.tenant()).member('admin');
  const changes = { name: 'Irene', role: 'admin', email: 'irene@example.test' };

  expect(await dataOf(admin.patch(`admin/people/${admin.id}`, changes))).toMatchObject(changes);
});
