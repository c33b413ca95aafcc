import { dataOf, login, useApp, whoIs } from '../../support/server';
import { codeOf, giveTwoStep } from '../../support/server/access';

const app = useApp();

async function requiringScene() {
  const tenant = await app.tenant();
  const admin = await tenant.member('admin');
  const { secret } = await giveTwoStep(tenant, admin);
  const require = (is_required = true) => dataOf(admin.patch('admin/two-step', { is_required }));

  return { tenant, admin, secret, require };
}

describe('requiring it of managers', () => {
  test('takes an admin who has it', async () => {
    const admin = await (await app.tenant()).member('admin');

    expect((await admin.patch('admin/two-step', { is_required: true })).outcome).toBe(
      '409 two_step_own_first',
    );
  });

  test('signs out every manager without it for good, and no volunteer', async () => {
    const { tenant, require } = await requiringScene();
    const members = [];
    for (const role of ['user', 'user-articulator', 'captain', 'initiative-manager', 'admin'])
      members.push(await tenant.member(role));

    expect(await require()).toEqual({ is_required: true, managers: 4, protected: 1 });
    await require(false);

    expect((await Promise.all(members.map(whoIs))).filter(Boolean)).toEqual([
      members[0].id,
      members[1].id,
    ]);
  });

  test('reaches someone who is promoted while signed in', async () => {
    const { tenant, admin, require } = await requiringScene();
    const volunteer = await tenant.member();
    await require();

    await dataOf(admin.patch(`admin/people/${volunteer.id}`, { role: 'admin' }));

    expect((await volunteer.get('admin/people')).outcome).toBe('401 unauthenticated');
  });

  test('makes a manager set it up before they get a session, and keep it', async () => {
    const { tenant, require } = await requiringScene();
    const captain = await tenant.person('captain');
    const browser = tenant.visitor();
    await require();

    const { ticket, needs } = (await login(browser, captain)).body.second_step;
    expect((await browser.post('second-step', { ticket, code: '123456' })).status).toBe(409);

    const { secret } = await dataOf(browser.post('second-step/start', { ticket }));
    expect([needs, await whoIs(browser)]).toEqual(['set-up', undefined]);

    const { body } = await browser.post('second-step', { ticket, code: codeOf(app, secret) });
    expect(await whoIs(browser)).toBe(captain.id);
    expect((await browser.post('two-step/off', { code: body.recovery_codes[0] })).outcome).toBe(
      '409 two_step_required',
    );
  });
});

test('an admin resets anyone’s but their own, which signs that person out', async () => {
  const { tenant, admin, require } = await requiringScene();
  const captain = await tenant.member('captain');
  await giveTwoStep(tenant, captain);

  expect((await admin.delete(`admin/people/${admin.id}/two-step`)).outcome).toBe(
    '403 own_two_step',
  );
  await dataOf(admin.delete(`admin/people/${captain.id}/two-step`));
  expect(await whoIs(captain)).toBeUndefined();

  await require();
  expect((await login(captain, captain)).body.second_step.needs).toBe('set-up');
});
