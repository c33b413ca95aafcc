import { apply } from '@server/modules/applications';
import { loadQuestions, saveAnswers, saveSection } from '@server/modules/questions';

import { dataOf, faultyFields, useApp } from '../../support/server';
import { givenTalent } from '../community/scene';
import { EVERY_FILTER, givenCatalogue, homeIn } from './scene';

const app = useApp();

const PRIVATE = {
  email: 'privado@example.test',
  phone_number: '5511112222',
  mobile_number: '5533334444',
  birthday: '1988-07-21',
  id_number: 'DOC998877',
  employee_number: '00451299',
};

const PROFILE = { title: 'Carpintero', portfolio_url: 'https://example.test/obra' };

async function given(flags = []) {
  const scene = await givenCatalogue(app, flags);
  const { tenant, admin } = scene;
  const traits = { ...PRIVATE, name: 'José', area: 'Legal', company: 'Maderas' };
  const talent = await tenant.signIn(
    await givenTalent(tenant, traits, { ...PROFILE, ...(await homeIn('MX', 'Jalisco')) }),
  );

  async function answer(section, value) {
    await tenant.transact(async (tx) => {
      await saveSection(tx, admin, { section, questions: [{ name: section, type: 'text' }] });
      const [{ id, name }] = await loadQuestions(tx, section);
      await saveAnswers(tx, talent.id, section, [{ id, name, value, values: [value] }]);
    });
  }

  return { ...scene, talent, answer, page: `${scene.path}/${talent.id}` };
}

test('a member sees the profile with its email and answers of interest, and nothing more private', async () => {
  const { viewer, page, answer } = await given([
    'catalogTalents',
    'interest_questions',
    'extra_questions',
  ]);
  await answer('interest', 'Sábados');
  await answer('extra', 'Alergia');

  const profile = await dataOf(viewer.get(page));

  expect(profile).toMatchObject({
    title: 'Carpintero',
    state: 'Jalisco',
    area: 'Legal',
    company: 'Maderas',
    answers: [{ answer: { title: 'interest' }, value: 'Sábados' }],
    volunteeringFields: { portfolio_url: PROFILE.portfolio_url },
  });
  expect(Object.values(PRIVATE).filter((value) => JSON.stringify(profile).includes(value))).toEqual(
    [PRIVATE.email],
  );
});

test('a visitor gets no email, phone, birthday, ID number, answer or comment in any reply', async () => {
  const flags = [...EVERY_FILTER, 'public_talents', 'interest_questions'];
  const { tenant, viewer, talent, path, page, answer } = await given(flags);
  await answer('interest', 'Llámame');
  const comment = await dataOf(viewer.post(`${page}/comment`, { content: 'Gran persona' }));
  const visitor = tenant.visitor();

  for (const address of [path, page, `entity/${tenant.id}/talent-catalogue`]) {
    const reply = JSON.stringify(await dataOf(visitor.get(address)));
    const secrets = [...Object.values(PRIVATE), 'Gran persona', 'Llámame', '"email"', '"comments"'];

    expect(reply).toContain('Jalisco');
    expect(secrets.filter((secret) => reply.includes(secret))).toEqual([]);
  }

  for (const refused of [
    visitor.get(`talents/${talent.id}/comments`),
    visitor.get(`${page}/like`),
    visitor.post(`${page}/comment`, { content: 'Hola' }),
    visitor.post(`talents/comments/${comment.id}/report`),
    visitor.delete(`talents/comments/${comment.id}`),
  ])
    expect((await refused).outcome).toBe('401 unauthenticated');
});

test('opting out takes effect at once, and opting in again brings everything back', async () => {
  const { tenant, viewer, talent, page, namesFor } = await given([
    'catalogTalents',
    'public_talents',
  ]);
  await dataOf(viewer.post(`${page}/comment`, { content: 'Gran persona' }));
  await dataOf(viewer.get(`${page}/like`));

  await dataOf(talent.post('profile/listing', { is_listed: false }));

  expect([await namesFor(), await namesFor({ name: 'jose' }, tenant.visitor())]).toEqual([[], []]);
  expect((await tenant.visitor().get(page)).outcome).toBe('404 not_found');
  expect(await dataOf(viewer.get(page))).toMatchObject({
    view: 'minimal',
    name: 'José',
    email: null,
    title: '',
    state: '',
    likes: 0,
    comments: [],
  });
  expect(await dataOf(talent.get(page))).toMatchObject({ view: 'preview', title: 'Carpintero' });

  for (const refused of [
    viewer.get(`${page}/like`),
    viewer.get(`talents/${talent.id}/comments`),
    viewer.post(`${page}/comment`, { content: 'Hola' }),
  ])
    expect((await refused).outcome).toBe('404 not_found');

  await dataOf(talent.post('profile/listing', { is_listed: true }));
  expect(await dataOf(viewer.get(page))).toMatchObject({ likes: 1, liked: true, comments: [{}] });
});

test('a visitor finds nobody who agreed only to being listed for members', async () => {
  const { tenant, viewer, talent, page, namesFor } = await given([
    'catalogTalents',
    'public_talents',
  ]);
  const visitor = tenant.visitor();

  const seenByVisitor = async () => [
    await namesFor({}, visitor),
    await namesFor({ name: 'jose' }, visitor),
    (await dataOf(visitor.get(`entity/${tenant.id}/talent-catalogue`))).filters.states.length,
    (await visitor.get(page)).status,
  ];

  await dataOf(talent.post('profile/listing', { is_listed: true }));
  expect(await namesFor({}, viewer)).toEqual(['José']);
  expect(await seenByVisitor()).toEqual([[], [], 0, 404]);

  await dataOf(talent.post('profile/listing', { is_listed: true, is_public: true }));
  expect(await seenByVisitor()).toEqual([['José'], ['José'], 1, 200]);
});

test('without the catalogue’s flag, captains browse and others get a minimal card', async () => {
  const { tenant, viewer, talent, path, page, namesFor } = await given();
  const captain = await tenant.member('captain');
  const { id } = await dataOf(captain.post(`${page}/comment`, { content: 'Te busco' }));

  expect(await namesFor({}, captain)).toEqual(['José']);
  expect((await dataOf(viewer.get(page))).view).toBe('minimal');

  for (const address of [path, `${page}/like`, `entity/${tenant.id}/talent-catalogue`])
    expect((await viewer.get(address)).outcome).toBe('403 forbidden');

  expect((await talent.delete(`talents/comments/${id}`)).outcome).toBe('200');
});

test('a child has no card, even for their own team', async () => {
  const { tenant, viewer, path } = await given();
  const guardian = await tenant.person('user');
  const child = await tenant.person('user', {
    kind: 'child',
    employee_id: guardian.id,
    birthday: '2016-05-05',
    email: null,
    password_hash: null,
  });
  const activity = await tenant.activity({ acceptance: 'automatic' });

  await tenant.transact((tx) =>
    apply(tx, guardian, {
      activity_id: activity.id,
      family_ids: [child.id],
      guardian_consent: true,
    }),
  );

  await tenant.seat(viewer, activity);

  expect((await dataOf(viewer.get(`${path}/${guardian.id}`))).view).toBe('minimal');
  expect((await viewer.get(`${path}/${child.id}`)).outcome).toBe('404 not_found');
});

test('a like toggles, and nobody likes their own profile', async () => {
  const { viewer, talent, page } = await given(['catalogTalents']);

  expect(await dataOf(viewer.get(`${page}/like`))).toEqual({ likes: 1, liked: true });
  expect(await dataOf(talent.get(page))).toMatchObject({ likes: 1, liked: false });
  expect(await dataOf(viewer.get(`${page}/like`))).toEqual({ likes: 0, liked: false });
  expect((await talent.get(`${page}/like`)).outcome).toBe('409 own_profile');
});

test('likes sent at once, by one person and by several, leave a count that matches the likes stored', async () => {
  const { tenant, viewer, page } = await given(['catalogTalents']);
  const others = [await tenant.member(), await tenant.member()];

  await Promise.all(
    [viewer, viewer, viewer, viewer, ...others].map((person) => dataOf(person.get(`${page}/like`))),
  );

  expect(await tenant.rows('profile_likes')).toHaveLength(2);
  expect(await dataOf(viewer.get(page))).toMatchObject({ likes: 2, liked: false });
});

test('a comment tells its subject, who can remove it but not reword it', async () => {
  const { tenant, viewer, talent, page } = await given(['catalogTalents']);
  const { id } = await dataOf(viewer.post(`${page}/comment`, { content: 'Gran persona' }));
  const path = `talents/comments/${id}`;

  expect(faultyFields(await viewer.post(`${page}/comment`, { content: '' }))).toEqual(['content']);
  expect(
    await dataOf(talent.get(`notifications/entity/${tenant.id}/user/${talent.id}`)),
  ).toMatchObject([{ kind: 'profileCommented', url: `/profile/${talent.id}` }]);
  expect((await talent.patch(path, { content: 'Genio' })).outcome).toBe('403 not_your_comment');
  expect((await (await tenant.member()).delete(path)).outcome).toBe('403 not_your_comment');

  await dataOf(talent.delete(path));
  expect((await dataOf(viewer.get(page))).comments).toEqual([]);
});

test('a portfolio link that is not a web address is refused', async () => {
  const { talent } = await given(['catalogTalents']);

  expect(
    faultyFields(await talent.post('profile', { portfolio_url: 'javascript:alert(1)' })),
  ).toEqual(['portfolio_url']);
});

test('a representative gets no card of an unlisted person who never applied to their organization', async () => {
  const { tenant, path } = await givenCatalogue(app, ['catalogTalents']);
  const representative = await tenant.member('initiative-manager');
  const organization_id = await tenant.organization([representative]);
  const [stranger, applicant] = [await tenant.person(), await tenant.person()];
  await tenant.application(
    applicant,
    await tenant.activity({ organization_id, acceptance: 'review' }),
  );

  expect((await representative.get(`${path}/${stranger.id}`)).outcome).toBe('404 not_found');
  expect((await dataOf(representative.get(`${path}/${applicant.id}`))).view).toBe('minimal');
});
