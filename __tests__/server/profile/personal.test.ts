import { COUNTRY_IDS } from '@contract/rules/places';

import { dataOf, day, faultyFields, TODAY, useApp } from '../../support/server';
import { addItem, ADDRESS, COMPLETE, profileOf } from './scene';

const app = useApp();

async function member(flags = [], role = 'user', traits = {}) {
  const tenant = await app.tenant({ flags });

  return { tenant, ana: await tenant.member(role, traits) };
}

async function placeNamed(client, path: string, name: string) {
  return (await dataOf(client.get(path))).find((place) => place.name === name).id;
}

test('a save answers with the updated user, and the profile reads it back', async () => {
  const { ana } = await member();

  const [user] = await dataOf(
    ana.post('profile', { ...COMPLETE, surname: "D'Ávila", address: ADDRESS }),
  );

  expect(user).toMatchObject({
    surname: "D'Ávila",
    missing_profile_fields: [],
    addresses: [{ name: ADDRESS.address, info: ADDRESS }],
  });
  expect(await profileOf(ana)).toMatchObject({ age: 35, volunteeringFields: COMPLETE });
});

test('absent fields are left alone, and only the last address is kept', async () => {
  const { ana } = await member();
  await dataOf(
    ana.post('profile', {
      ...COMPLETE,
      address: ADDRESS,
      volunteering_optional_fields: { optional_field_three: 'Luis' },
    }),
  );
  const before = await profileOf(ana);

  await dataOf(ana.post('profile', { name: 'Anabel' }));
  expect(await profileOf(ana)).toEqual({ ...before, name: 'Anabel' });

  await dataOf(ana.post('profile', { address: { ...ADDRESS, address: 'Mitre 80' } }));
  expect((await profileOf(ana)).addresses).toMatchObject([{ name: 'Mitre 80' }]);
});

test.each([
  ['empty', {}],
  ['full', { ...COMPLETE, address: ADDRESS }],
])('a profile that is %s can be read, changed and posted back whole', async (_, fields) => {
  const { tenant, ana } = await member(['catalogTalents', 'interest_causes']);
  await dataOf(ana.post('profile', fields));
  await dataOf(ana.post('profile/skills', { skills: [await addItem(tenant, 'skills')] }));
  await dataOf(ana.post('profile/interests', { interests: [await tenant.cause()] }));

  const read = await profileOf(ana);
  const changed = { ...read, volunteeringFields: { ...read.volunteeringFields, id_number: '777' } };

  await dataOf(ana.post('profile', changed));
  expect(await profileOf(ana)).toEqual(changed);
});

test.each([
  [{ role_name: 'admin' }, 'role_name'],
  [{ role: 'admin' }, 'role'],
  [{ tenant_id: 999 }, 'tenant_id'],
  [{ employee_number: '000001' }, 'employee_number'],
  [{ age: 20 }, 'age'],
  [
    { volunteering_optional_fields: { optional_field_one: 'CC-1' } },
    'volunteering_optional_fields.optional_field_one',
  ],
  [
    { volunteeringOptionalFields: { optional_field_two: 'CEO' } },
    'volunteering_optional_fields.optional_field_two',
  ],
])('a save cannot change %j', async (attempt, field) => {
  const { ana } = await member([], 'user', { employee_number: '004512' });
  const before = await profileOf(ana);

  expect(faultyFields(await ana.post('profile', { name: 'Otra', ...attempt }))).toEqual([field]);
  expect(await profileOf(ana)).toEqual(before);
});

test('nothing can be written on the profile of someone who was erased', async () => {
  const { tenant, ana } = await member();
  const admin = await tenant.member('admin');

  await dataOf(admin.post(`admin/people/${ana.id}/erase`));

  const reply = await admin.post(`admin/people/${ana.id}/managed-fields`, {
    optional_field_one: 'CC-410',
  });

  expect(reply.outcome).toBe('404 not_found');
});

test('an admin sets the read-only fields, and reads but cannot save another profile', async () => {
  const { tenant, ana } = await member();
  const admin = await tenant.member('admin');

  await dataOf(
    admin.post(`admin/people/${ana.id}/managed-fields`, { optional_field_one: 'CC-410' }),
  );

  expect(
    (await dataOf(admin.get(`user/${ana.id}/profile`))).volunteeringOptionalFields
      .optional_field_one,
  ).toBe('CC-410');
  expect((await admin.post('profile', { id: ana.id, name: 'Otra' })).outcome).toBe('403 not_you');
});

test.each([
  ['name', ''],
  ['name', 'R2D2'],
  ['surname', 'x'.repeat(51)],
  ['email', ''],
  ['email', 'ana@'],
  ['id_number', '  '],
  ['gender', null],
  ['gender', 'Robot'],
  ['marital_status', null],
  ['id_type', null],
  ['phone_number', 'llámame'],
  ['birthday', day(1)],
  ['birthday', '0001-01-01'],
  ['linkedin_url', 'javascript:alert(1)'],
  ['address', null],
])('%s cannot be %j', async (field, value) => {
  const { ana } = await member();

  expect(faultyFields(await ana.post('profile', { [field]: value }))).toEqual([field]);
});

test('someone born today is not born in the future', async () => {
  const { ana } = await member();
  await dataOf(ana.post('profile', { birthday: TODAY }));

  expect((await profileOf(ana)).age).toBe(0);
});

test('an address without coordinates was not chosen among the suggestions', async () => {
  const { ana } = await member();

  expect(faultyFields(await ana.post('profile', { address: { address: 'Mi casa' } }))).toEqual([
    'address.location_lat',
    'address.location_lng',
  ]);
});

test('a company is one of the catalogue, or the one that the person already has', async () => {
  const { tenant, ana } = await member([], 'user', { company: 'Antigua' });
  await addItem(tenant, 'companies', 'Nueva');

  const outcomes = [];
  for (const company of ['Antigua', 'Inventada', '', 'Nueva', 'Antigua'])
    outcomes.push((await ana.post('profile', { company })).status);

  expect(outcomes).toEqual([200, 422, 422, 200, 422]);
});

test('a state lies in its country and a locality in its state', async () => {
  const { ana } = await member(['state_select', 'locality']);
  const santaFe = await placeNamed(ana, 'entity/states/AR', 'Santa Fe');
  const salta = await placeNamed(ana, 'entity/states/AR', 'Salta');
  const rosario = await placeNamed(ana, `places/states/${santaFe}/localities`, 'Rosario');
  const faultsOf = async (fields) => faultyFields(await ana.post('profile', fields));

  expect(await faultsOf({ country_id: 1 })).toEqual(['country_id']);
  expect(await faultsOf({ country_id: COUNTRY_IDS.MX, state_id: santaFe })).toEqual(['state_id']);
  expect(await faultsOf({ state_id: salta, geolocation_cessi_id: rosario })).toEqual([
    'geolocation_cessi_id',
  ]);
  expect(await faultsOf({ state_id: santaFe, geolocation_cessi_id: rosario })).toEqual([]);

  await dataOf(ana.post('profile', { state_id: salta }));
  expect((await profileOf(ana)).volunteeringFields).toMatchObject({
    country_id: COUNTRY_IDS.AR,
    state_id: salta,
    geolocation_cessi_id: null,
  });
});

test('LinkedIn and locality count as missing only under their flags', async () => {
  const { ana } = await member(['expect_linkedin', 'locality']);
  const missingAfter = async (fields) =>
    (await dataOf(ana.post('profile', fields)))[0].missing_profile_fields;

  expect(await missingAfter({})).toEqual([
    'birthday',
    'gender',
    'id_type',
    'id_number',
    'marital_status',
    'phone_number',
    'linkedin_url',
    'geolocation_cessi_id',
  ]);
  expect(await missingAfter(COMPLETE)).toEqual(['linkedin_url', 'geolocation_cessi_id']);

  // The gazetteer has no localities there, so none could be chosen.
  expect(await missingAfter({ country_id: COUNTRY_IDS.ES })).toEqual(['linkedin_url']);
});

test('a restricted volunteer reaches only the profile until it has a birthday and either phone', async () => {
  const { tenant, ana } = await member(['restricted_volunteers']);
  const browse = async () => (await ana.get('activity/allwithuser')).outcome;

  expect(await browse()).toBe('403 profile_incomplete');
  expect((await ana.get(`entity/${tenant.id}/companies`)).status).toBe(200);
  expect(
    faultyFields(
      await ana.post('profile', { birthday: null, phone_number: '', mobile_number: '' }),
    ),
  ).toEqual(['birthday', 'phone_number']);

  await dataOf(
    ana.post('profile', { birthday: '1990-01-01', phone_number: '', mobile_number: '5512345678' }),
  );
  expect(await browse()).toBe('200');
});

test.each([
  ['user', ['phone_number', 'volunteering_optional_fields.optional_field_five']],
  ['captain', []],
])('the Mexican form asks a %s for %j', async (role, fields) => {
  const { ana } = await member(['restricted_volunteers', 'volunteering_fields'], role);
  const reply = await ana.post('profile', {
    phone_number: '',
    mobile_number: '5512345678',
    volunteering_optional_fields: { optional_field_five: '' },
  });

  expect(faultyFields(reply)).toEqual(fields);
});

test('a new email waits for its confirmation, survives other saves, and can be called off', async () => {
  const { ana } = await member();

  await dataOf(ana.post('profile', { email: 'Nueva@Example.test' }));
  await dataOf(ana.post('profile', { email: ana.email, name: 'Anabel' }));

  expect(await profileOf(ana)).toMatchObject({
    email: ana.email,
    pending_email: 'nueva@example.test',
  });
  expect(JSON.stringify(await app.deliverMail())).toContain('/email/confirm/');

  await dataOf(ana.post('profile', { pending_email: null }));
  expect((await profileOf(ana)).pending_email).toBeNull();
});

test('an email that is taken refuses the whole save', async () => {
  const { tenant, ana } = await member();

  expect(
    faultyFields(await ana.post('profile', { name: 'Otra', email: (await tenant.person()).email })),
  ).toEqual(['email']);
  expect((await profileOf(ana)).name).toBe('Ana');
});

test('the directory lists active people, with addresses for admins alone', async () => {
  const { tenant, ana } = await member();
  const admin = await tenant.member('admin', { name: 'Berta' });
  await tenant.person('admin', { last_active_day: day(-1) });
  await dataOf(ana.post('profile', { address: ADDRESS }));

  const addressesSeenBy = async (viewer) =>
    (await dataOf(viewer.get(`entity/${tenant.id}/users`))).map(({ id, addresses }) => [
      id,
      addresses.length,
    ]);

  expect(await addressesSeenBy(admin)).toEqual([
    [ana.id, 1],
    [admin.id, 0],
  ]);
  expect(await addressesSeenBy(await tenant.signIn(ana))).toEqual([
    [ana.id, 0],
    [admin.id, 0],
  ]);
  expect(await dataOf(ana.get('admins'))).toEqual([
    { id: admin.id, name: 'Berta', surname: 'Prueba', email: admin.email },
  ]);
});
