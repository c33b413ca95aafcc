import { dataOf, faultyFields, useApp } from '../../support/server';
import { addItem, COMPLETE, profileOf, saveTalent } from './scene';

const app = useApp();

const CARD_FLAGS = [
  'catalogTalents',
  'interest_causes',
  'ods_profile',
  'extra_questions',
  'interest_questions',
];

const SIZE = { name: 'Talla', type: 'select', options: [{ value: 'S' }, { value: 'M' }] };
const NOTES = { name: 'Notas', type: 'text' };

async function scene(flags = CARD_FLAGS) {
  const tenant = await app.tenant({ flags });
  const admin = await tenant.member('admin');

  return {
    tenant,
    admin,
    ana: await tenant.member(),
    ask: (section, questions) => dataOf(admin.post(`admin/questions/${section}`, { questions })),
  };
}

const valuesIn = (questions) => questions.map(({ value }) => value);

test('saving one card leaves the data of the others alone', async () => {
  const { tenant, ana, ask } = await scene();
  const [skill, cause] = [await addItem(tenant, 'skills'), await tenant.cause()];
  const [[custom], [extra]] = [await ask('custom', [NOTES]), await ask('extra', [SIZE])];

  const saves = [
    () => ana.post('profile', COMPLETE),
    () =>
      saveTalent(ana, {
        id: ana.id,
        title: 'Analista',
        short_description: 'Hago tableros.',
      }),
    () => ana.post('profile/skills', { id: ana.id, skills: [skill] }),
    () => ana.post('profile/interests', { id: ana.id, interests: [cause, cause] }),
    () => ana.post('ods', { id: ana.id, categoriesIds: [17, 4, 4] }),
    () =>
      ana.post('customField', {
        userId: ana.id,
        answers: [{ id: custom.id, value: 'Sin nueces' }],
      }),
    () => ana.post('profile/answers/extra', { answers: [{ id: extra.id, value: 'M' }] }),
  ];

  for (const save of saves) await dataOf(save());

  for (const save of saves) {
    await dataOf(save());

    expect(await profileOf(ana)).toMatchObject({
      volunteeringFields: COMPLETE,
      talent: { title: 'Analista', short_description: 'Hago tableros.' },
      skills: [{ id: skill }],
      interests: [{ id: cause }],
      sdgs: [4, 17],
    });
    expect(valuesIn(await dataOf(ana.get(`customField/${tenant.id}/${ana.id}`)))).toEqual([
      'Sin nueces',
    ]);
    expect(valuesIn(await dataOf(ana.get(`user/${ana.id}/answers/extra`)))).toEqual(['M']);
  }
});

test.each([
  ['catalogTalents', 'profile/skills', { skills: [] }],
  ['interest_causes', 'profile/interests', { interests: [] }],
  ['ods_profile', 'ods', { categoriesIds: [] }],
  ['extra_questions', 'profile/answers/extra', { answers: [] }],
  ['interest_questions', 'profile/answers/interest', { answers: [] }],
])('without %s, %s is refused', async (flag, path, body) => {
  const { ana } = await scene(CARD_FLAGS.filter((each) => each !== flag));

  expect((await ana.post(path, body)).outcome).toBe('403 feature_off');
});

test.each([
  [['catalogTalents'], { title: 'Chef', short_description: '' }, ['short_description', 'title']],
  [[], { title: 'Chef', short_description: '' }, []],
  [[], { title: ' ' }, ['title']],
  [[], { title: 'x'.repeat(101) }, ['title']],
  [[], { short_description: 'x'.repeat(421) }, ['short_description']],
])(
  'with the flags %j, the talent form judges its texts (case %#)',
  async (flags, fields, faulty) => {
    const { ana } = await scene(flags);

    expect(faultyFields(await saveTalent(ana, fields))).toEqual(faulty);
  },
);

test('a score stays with its person, even if they untick the skill and tick it again', async () => {
  const { tenant, admin, ana } = await scene();
  const skill = await addItem(tenant, 'skills');
  const choose = async (skills) => (await dataOf(ana.post('profile/skills', { skills }))).skills;
  const scoreSeenBy = async (viewer) =>
    (await dataOf(viewer.get(`entity/${tenant.id}/skills`)))[0].evaluation;

  expect(await choose([skill])).toMatchObject([{ evaluation: null }]);
  await dataOf(admin.post(`admin/people/${ana.id}/skills/${skill}`, { evaluation: 4 }));

  expect(await choose([])).toEqual([]);
  expect(await choose([skill])).toMatchObject([{ evaluation: 4 }]);
  expect([
    await scoreSeenBy(ana),
    await scoreSeenBy(admin),
    await scoreSeenBy(tenant.visitor()),
  ]).toEqual([4, null, null]);
});

test('nobody scores their own skill, or one that was not chosen', async () => {
  const { tenant, admin, ana } = await scene();
  const skill = await addItem(tenant, 'skills');
  await dataOf(admin.post('profile/skills', { skills: [skill] }));

  const score = async ({ id }) =>
    (await admin.post(`admin/people/${id}/skills/${skill}`, { evaluation: 10 })).outcome;

  expect([await score(admin), await score(ana)]).toEqual(['403 forbidden', '404 not_found']);
});

test('every extra question is required, whatever the admin sent', async () => {
  const { ana, ask } = await scene();
  const [size, notes] = await ask('extra', [SIZE, { ...NOTES, isRequired: false }]);

  const reply = await ana.post('profile/answers/extra', {
    answers: [{ id: size.id, value: 'XXL' }],
  });

  expect(faultyFields(reply)).toEqual([`answers.q${size.id}`, `answers.q${notes.id}`].sort());
});

test('an absent answer is left alone, and an empty one is removed', async () => {
  const { ana, ask } = await scene();
  const [size, notes] = await ask('custom', [SIZE, NOTES]);
  const answer = async (...answers) => valuesIn(await dataOf(ana.post('customField', { answers })));

  expect(await answer({ id: size.id, value: 'S' })).toEqual(['S', '']);
  expect(await answer({ id: notes.id, value: 'a, b' })).toEqual(['S', 'a, b']);
  expect(await answer({ id: size.id, value: '' })).toEqual(['', 'a, b']);
});

test('answers outlive a rewording, but not their option or their question', async () => {
  const { tenant, ana, ask } = await scene();
  const [size, notes] = await ask('custom', [SIZE, NOTES]);
  await dataOf(
    ana.post('customField', {
      answers: [
        { id: size.id, value: 'S' },
        { id: notes.id, value: 'Hola' },
      ],
    }),
  );

  await ask('custom', [
    { ...notes, name: 'Comentarios' },
    { ...size, options: [{ value: 'M' }] },
  ]);
  expect(await dataOf(ana.get(`customField/${tenant.id}/${ana.id}`))).toMatchObject([
    { title: 'Comentarios', value: 'Hola' },
    { value: '' },
  ]);

  await ask('custom', []);
  expect(await tenant.rows('person_answers')).toEqual([]);
});

test('a question of one section cannot be answered through another', async () => {
  const { tenant, ana, ask } = await scene();
  const [extra] = await ask('extra', [NOTES]);

  expect(
    faultyFields(await ana.post('customField', { answers: [{ id: extra.id, value: 'x' }] })),
  ).toEqual(['answers']);
  expect(await dataOf(tenant.visitor().get(`entity/${tenant.id}/custom-fields`))).toEqual([]);
});
