import { dataOf, useApp } from '../../support/server';

const app = useApp();

const RESTRICTED = { flags: ['restricted_volunteers'] };
const BIRTHDAY = { birthday: '1990-03-19' };
const PHONE = '+52 (55) 1234-5678';

const browse = async (member) =>
  (await member.get('activity/allwithuser', { userId: member.id })).outcome;

test.each([
  [{}, '403 profile_incomplete'],
  [BIRTHDAY, '403 profile_incomplete'],
  [{ phone_number: PHONE }, '403 profile_incomplete'],
  [{ ...BIRTHDAY, phone_number: PHONE }, '200'],
  [{ ...BIRTHDAY, mobile_number: PHONE }, '200'],
])('where volunteers are restricted, one with %j is answered %s', async (traits, outcome) => {
  const member = await (await app.tenant(RESTRICTED)).member('user', traits);

  expect(await browse(member)).toBe(outcome);
  expect(await dataOf(member.get('session'))).toMatchObject([
    { must_complete_profile: outcome !== '200' },
  ]);
});

test('completing the profile opens the rest at once', async () => {
  const member = await (await app.tenant(RESTRICTED)).member();

  await dataOf(member.post('profile', { ...BIRTHDAY, mobile_number: PHONE }));

  expect(await browse(member)).toBe('200');
});

test('the profile, the privacy notice and signing out stay within reach', async () => {
  const member = await (await app.tenant(RESTRICTED)).member();

  for (const path of [`user/${member.id}/profile`, 'privacy-notice'])
    expect((await member.get(path)).outcome).toBe('200');

  expect(await dataOf(member.post('logout'))).toEqual({ changed: 1 });
});

test('managers are not held back, nor is anyone where the flag is off', async () => {
  const tenant = await app.tenant(RESTRICTED);

  for (const member of [
    await tenant.member('admin'),
    await tenant.member('captain'),
    await (await app.tenant()).member(),
  ])
    expect(await browse(member)).toBe('200');
});
