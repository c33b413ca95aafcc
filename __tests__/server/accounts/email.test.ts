import {
  dataOf,
  faultyFields,
  login,
  mailedToken,
  setPassword,
  useApp,
} from '../../support/server';

const app = useApp();

const NEW = { email: 'nuevo@example.test' };

const confirm = (tenant, token) => tenant.visitor().post('confirmEmail', { token });
const canSignIn = async (tenant, account) =>
  (await login(tenant.visitor(), account)).status === 200;

test('a changed email takes effect once the new address confirms it', async () => {
  const tenant = await app.tenant();
  const member = await tenant.member();

  expect(await dataOf(member.post('profile', NEW))).toMatchObject([{ email: member.email }]);
  expect([await canSignIn(tenant, member), await canSignIn(tenant, NEW)]).toEqual([true, false]);

  await dataOf(confirm(tenant, await mailedToken(tenant, NEW)));

  expect([await canSignIn(tenant, member), await canSignIn(tenant, NEW)]).toEqual([false, true]);
});

test('a link mailed to the old address dies once the new one is confirmed', async () => {
  const tenant = await app.tenant();
  const member = await tenant.member();

  await tenant.visitor().post('sendResetLinkEmail', { email: member.email });
  const oldToken = await mailedToken(tenant, member);

  await member.post('profile', NEW);
  await dataOf(confirm(tenant, await mailedToken(tenant, NEW)));

  expect((await setPassword(tenant, NEW, oldToken)).outcome).toBe('422 link_invalid');
});

test('a link confirms only the address that it was mailed to', async () => {
  const tenant = await app.tenant();
  const member = await tenant.member();

  await member.post('profile', NEW);
  const token = await mailedToken(tenant, NEW);
  await dataOf(member.post('profile', { email: 'ajeno@example.test' }));

  expect((await confirm(tenant, token)).outcome).toBe('422 link_invalid');
});

test('a colleague’s email is refused beside its field', async () => {
  const tenant = await app.tenant();
  const { email } = await tenant.person();

  expect(faultyFields(await (await tenant.member()).post('profile', { email }))).toEqual(['email']);
  expect(await tenant.mail()).toEqual([]);
});

test('where accounts are concealed, only whoever reads that mailbox learns that it is taken', async () => {
  const tenant = await app.tenant({ flags: ['conceal_accounts'] });
  const { email } = await tenant.person();

  expect((await (await tenant.member()).post('profile', { email })).outcome).toBe('200');
  expect((await confirm(tenant, await mailedToken(tenant, { email }))).outcome).toBe(
    '409 email_taken',
  );
});

test('an admin’s save that leaves the email as it is keeps a change that is waiting', async () => {
  const tenant = await app.tenant();
  const [member, admin] = [await tenant.member(), await tenant.member('admin')];

  await member.post('profile', NEW);
  await dataOf(admin.patch(`admin/people/${member.id}`, { email: member.email, area: 'Legal' }));

  expect((await confirm(tenant, await mailedToken(tenant, NEW))).outcome).toBe('200');
});
