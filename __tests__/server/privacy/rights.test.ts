import { dataOf, DAY, day, faultyFields, useApp } from '../../support/server';
import { kindsOf } from '../../support/server/participation';

const app = useApp();

async function scene(settings = {}) {
  const tenant = await app.tenant(settings);
  const [admin, volunteer] = [await tenant.member('admin'), await tenant.member()];

  return {
    tenant,
    admin,
    volunteer,
    publish: (text) => dataOf(admin.post('admin/tenant/privacy-notice', { text })),
    ask: (kind, details = 'Mi área') => volunteer.post('privacy/requests', { kind, details }),
    hasAccepted: async () => (await dataOf(volunteer.get('session')))[0].policy_accept,
  };
}

test('each acceptance is recorded, and asked for again only when the notice changes', async () => {
  const { admin, volunteer, publish, hasAccepted } = await scene();
  const accept = async (version) =>
    (await volunteer.post('privacy/acceptances', { version })).outcome;

  expect(await hasAccepted()).toBe(true);

  await publish('<p>Uno</p>');
  expect(await hasAccepted()).toBe(false);

  await accept(1);
  const first = app.clock.now().toISOString();
  await publish('<p>Uno</p>');
  expect(await hasAccepted()).toBe(true);

  app.clock.advance(DAY);
  await publish('<p>Dos</p>');
  expect([await hasAccepted(), await accept(1), await accept(2)]).toEqual([
    false,
    '409 notice_changed',
    '200',
  ]);

  expect((await dataOf(volunteer.get('privacy'))).acceptances).toEqual([
    { version: 2, accepted_at: app.clock.now().toISOString() },
    { version: 1, accepted_at: first },
  ]);
  expect((await dataOf(admin.get('admin/privacy'))).notices).toMatchObject([
    { text: '<p>Dos</p>', acceptances: 1 },
    { text: '<p>Uno</p>', acceptances: 1 },
  ]);
});

test('a request is due in the tenant’s days, keeps that date, and queues by it', async () => {
  const { admin, ask } = await scene();

  await dataOf(ask('correction'));
  await dataOf(admin.patch('admin/privacy', { response_days: 5 }));
  await dataOf(ask('erasure', ''));

  expect(await dataOf(admin.get('admin/privacy/requests'))).toMatchObject([
    { kind: 'erasure', due_on: day(5) },
    { kind: 'correction', due_on: day(20) },
  ]);
  expect((await dataOf(admin.get('admin/overview'))).privacy).toBe(2);
  expect((await ask('correction')).outcome).toBe('409 request_already_open');
  expect(faultyFields(await ask('objection', ''))).toEqual(['details']);
});

test('a request is closed once, by its person or with an answer that they read', async () => {
  const { tenant, admin, volunteer, ask } = await scene();
  const [objection, erasure] = [await dataOf(ask('objection')), await dataOf(ask('erasure'))];

  const answer = async ({ id }) =>
    (await admin.post(`admin/privacy/requests/${id}/answer`, { state: 'done', answer: 'Listo' }))
      .outcome;
  const withdraw = async (person, { id }) =>
    (await person.post(`privacy/requests/${id}/withdraw`)).outcome;

  expect([await answer(objection), await answer(objection)]).toEqual(['200', '409 request_closed']);
  expect(await answer(erasure)).toBe('409 request_needs_erasure');
  expect(await withdraw(await tenant.member(), erasure)).toBe('404 not_found');
  expect(await withdraw(volunteer, erasure)).toBe('200');

  expect((await dataOf(volunteer.get('privacy'))).requests).toMatchObject([
    { state: 'withdrawn' },
    { state: 'done', answer: 'Listo' },
  ]);
});

test('a person is told that their request has an answer, which stays out of the mail', async () => {
  const { tenant, admin, volunteer, ask } = await scene();
  const { id } = await dataOf(ask('objection'));

  await dataOf(
    admin.post(`admin/privacy/requests/${id}/answer`, { state: 'declined', answer: 'No procede' }),
  );

  const mail = await tenant.mail();
  expect(mail).toMatchObject([
    { to: { address: volunteer.email }, text: expect.stringContaining('/my-data') },
  ]);
  expect(mail[0].text).not.toContain('No procede');
  expect(await kindsOf(tenant, volunteer)).toEqual(['requestAnswered']);
});

test('someone who must complete their profile still has their rights', async () => {
  const { volunteer, ask } = await scene({ flags: ['restricted_volunteers'] });

  expect((await volunteer.get('activity')).outcome).toBe('403 profile_incomplete');
  expect([(await volunteer.get('privacy/data')).outcome, (await ask('erasure')).outcome]).toEqual([
    '200',
    '200',
  ]);
});
