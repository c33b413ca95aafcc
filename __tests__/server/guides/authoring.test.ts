import { adminGuidePartsApi as parts } from '@contract/api/admin/guide-parts';
import { adminGuidesApi as api } from '@contract/api/admin/guides';
import { MAX_PARTS } from '@contract/rules/guides';

import { dataOf, faultyFields, tally, useApp } from '../../support/server';
import { makeGuide, quizOf } from '../../support/server/guides';

const app = useApp();

const SETTINGS = {
  title: 'Inducción',
  is_automatic: true,
  is_mandatory: true,
  max_attempts: 2,
  has_certificate: true,
};

async function given(plan = {}) {
  const tenant = await app.tenant();
  const captain = await tenant.member('captain');
  const activity = await tenant.activity({}, captain);
  const guide = await makeGuide(tenant, { activity, author: captain, ...plan });
  const { id } = guide;

  return {
    tenant,
    captain,
    activity,
    guide,
    id,
    call: (endpoint, input = {}) => captain.call(endpoint, { id, ...input }),
    read: () => dataOf(captain.call(api.show, { id })),
  };
}

const lessonsOf = ({ topics }) =>
  topics.flatMap(({ chapters }) => chapters.map(({ lessons }) => lessons));
const titlesOf = (guide) =>
  lessonsOf(guide).map((lessons) => lessons.map(({ title }) => title.at(-1)).join(''));

async function giveProgress({ tenant, activity }, { resources, quiz }) {
  const application_id = await tenant.seat(await tenant.person(), activity);

  await tenant.transact(async ({ db, now }) => {
    await db
      .insertInto('resource_completions')
      .values({ application_id, resource_id: resources[0].id, completed_at: now })
      .execute();
    if (quiz)
      await db
        .insertInto('quiz_attempts')
        .values({ application_id, quiz_id: quiz.id, score: 100, created_at: now })
        .execute();
  });
}

describe('who reaches a guide', () => {
  async function representative(tenant, name) {
    const manager = await tenant.member('initiative-manager');
    const organization_id = await tenant.organization([manager], name);

    return { manager, activity: await tenant.activity({ organization_id }) };
  }

  test('a representative cannot list, read, copy or reuse the guide of another organization', async () => {
    const tenant = await app.tenant();
    const [ours, theirs] = [
      await representative(tenant, 'Una'),
      await representative(tenant, 'Otra'),
    ];
    const { id } = await makeGuide(tenant, { activity: theirs.activity });

    expect(await dataOf(theirs.manager.call(api.list))).toMatchObject([{ id, can_edit: true }]);
    expect(await dataOf(ours.manager.call(api.list))).toEqual([]);
    expect(
      tally([
        await ours.manager.call(api.show, { id }),
        await ours.manager.call(api.duplicate, { id, title: 'Copia' }),
        await ours.manager.call(api.attach, { id: ours.activity.id, guide_id: id }),
      ]),
    ).toEqual({ '403 not_managed': 3 });
  });

  test('whoever manages only some of its activities reads and copies it, but cannot change it', async () => {
    const tenant = await app.tenant();
    const admin = await tenant.member('admin');
    const [{ manager, activity }, theirs] = [
      await representative(tenant, 'Una'),
      await representative(tenant, 'Otra'),
    ];
    const { id } = await makeGuide(tenant, { activity });
    await dataOf(admin.call(api.attach, { id: theirs.activity.id, guide_id: id }));

    expect(await dataOf(manager.call(api.show, { id }))).toMatchObject({
      can_edit: false,
      activity_count: 2,
      activities: [{ id: activity.id }],
    });
    expect(
      tally([
        await manager.call(api.update, { id, ...SETTINGS }),
        await manager.call(parts.addPart, { id, part: 'topics', title: 'Mío' }),
        await manager.call(api.remove, { id }),
      ]),
    ).toEqual({ '403 guide_shared': 3 });

    const copy = await dataOf(manager.call(api.duplicate, { id, title: 'Copia' }));

    expect((await manager.call(api.update, { ...copy, ...SETTINGS })).status).toBe(200);
    expect((await admin.call(api.update, { id, ...SETTINGS })).status).toBe(200);
  });

  test('a guide of one’s own gives no way into the parts of another', async () => {
    const { tenant, call, guide } = await given();
    const [{ id: lesson_id, resources, chapter_id }] = (await makeGuide(tenant)).lessons;
    const resource_id = resources[0].id;

    expect(
      tally([
        await call(parts.editPart, { part: 'lessons', part_id: lesson_id, title: 'Mía' }),
        await call(parts.removePart, { part: 'resources', part_id: resource_id }),
        await call(parts.movePart, {
          part: 'lessons',
          part_id: guide.lessons[0].id,
          parent_id: chapter_id,
          position: 0,
        }),
        await call(parts.saveQuiz, { lesson_id, ...quizOf([[true, false]]) }),
        await call(parts.readText, { resource_id }),
        await call(parts.saveText, {
          lesson_id: guide.lessons[0].id,
          resource_id,
          title: 'Mío',
          markdown: 'x',
        }),
      ]),
    ).toEqual({ '404 not_found': 6 });
  });

  test('a guide takes the place of the one that an activity had, which its author keeps', async () => {
    const { captain, activity, read } = await given();
    const { id } = await dataOf(
      captain.call(api.create, { ...SETTINGS, activity_id: activity.id }),
    );

    expect(await dataOf(captain.call(api.ofActivity, { id: activity.id }))).toMatchObject({ id });
    expect(await read()).toMatchObject({ activity_count: 0, can_edit: true });
  });

  test('a guide is not left behind when its activity refuses it', async () => {
    const { tenant, captain } = await given();

    expect(
      (await captain.call(api.create, { ...SETTINGS, activity_id: (await tenant.activity()).id }))
        .outcome,
    ).toBe('403 not_managed');
    expect(await tenant.rows('guides')).toHaveLength(1);
  });
});

describe('the outline', () => {
  test('a lesson moves within its chapter and into another', async () => {
    const { guide, call, read } = await given({ lessons: [{}, {}, {}] });
    const other = await dataOf(
      call(parts.addPart, { part: 'chapters', parent_id: guide.topics[0].id, title: 'Otro' }),
    );
    const move = (index, place) =>
      dataOf(call(parts.movePart, { part: 'lessons', part_id: guide.lessons[index].id, ...place }));

    await move(2, { position: 0 });
    expect(titlesOf(await read())).toEqual(['312', '']);

    await move(0, { parent_id: other.id, position: 99 });
    await move(1, { parent_id: other.id, position: 0 });
    await call(parts.addPart, { part: 'lessons', parent_id: other.id, title: '4' });
    expect(titlesOf(await read())).toEqual(['3', '214']);
  });

  test('a description is sanitised, kept by a renaming, and can be emptied', async () => {
    const { guide, call, read } = await given();

    async function descriptionAfter(description) {
      await dataOf(
        call(parts.editPart, {
          part: 'lessons',
          part_id: guide.lessons[0].id,
          title: 'Uno',
          description,
        }),
      );

      return lessonsOf(await read())[0][0].description;
    }

    expect(await descriptionAfter('<p onclick="x()">Hola<script>x()</script></p>')).toBe(
      '<p>Hola</p>',
    );
    expect(await descriptionAfter(undefined)).toBe('<p>Hola</p>');
    expect(await descriptionAfter('')).toBe('');
  });

  test('the limit of topics holds when they are added at once', async () => {
    const { call } = await given();
    const add = () => call(parts.addPart, { part: 'topics', title: 'Tema' });

    expect(tally(await Promise.all(Array.from({ length: MAX_PARTS.topics }, add)))).toEqual({
      200: MAX_PARTS.topics - 1,
      '409 too_many_topics': 1,
    });
  });

  test('a full lesson takes no resource from another, and still reorders its own', async () => {
    const { guide, call } = await given({
      lessons: [{ resources: Array(MAX_PARTS.resources).fill('youtube') }, {}],
    });
    const [full, other] = guide.lessons;
    const move = ({ resources }) =>
      call(parts.movePart, {
        part: 'resources',
        part_id: resources[0].id,
        parent_id: full.id,
        position: 3,
      });

    expect((await move(other)).outcome).toBe('409 too_many_resources');
    expect((await move(full)).status).toBe(200);
  });

  test('the list counts the lessons that learners cannot see, and is searched without accents', async () => {
    const { tenant, captain } = await given({ lessons: [{}, { resources: [] }] });
    await makeGuide(tenant, { title: 'Huerto', author: captain });

    expect(await dataOf(captain.call(api.list, { 'filter[search]': 'INDUCCION' }))).toMatchObject([
      { lesson_count: 2, hidden_count: 1, activity_count: 1 },
    ]);
  });

  test('a guide is read in the same number of queries whatever its size', async () => {
    const lesson = { quiz: [[true, false]] };
    const [small, large] = [
      await given({ lessons: [lesson] }),
      await given({ lessons: Array(5).fill(lesson) }),
    ];

    expect(await app.statementsOf(large.read)).toHaveLength(
      (await app.statementsOf(small.read)).length,
    );
  });
});

describe('progress', () => {
  const lessons = [{ quiz: [[true, false]] }, {}];

  test('survives editing, moving, and detaching the guide', async () => {
    const scene = await given({ lessons });
    const { id, guide, activity, call, read } = scene;
    const [{ id: lesson_id, resources, quiz }] = guide.lessons;
    const [question] = quiz.questions;
    const options = question.options
      .map(({ id, answer, is_right }) => ({ id, answer, is_right }))
      .reverse();
    await giveProgress(scene, guide.lessons[0]);

    await dataOf(
      call(parts.saveText, {
        lesson_id,
        resource_id: resources[0].id,
        title: 'Otra',
        markdown: '# Ñandú',
      }),
    );
    await dataOf(
      call(parts.saveQuiz, {
        lesson_id,
        name: 'Otro',
        questions: [{ id: question.id, name: '¿Y?', allows_several: false, options }],
      }),
    );
    await dataOf(call(parts.movePart, { part: 'lessons', part_id: lesson_id, position: 1 }));
    await dataOf(call(api.detach, { id: activity.id }));
    await dataOf(call(api.attach, { id: activity.id, guide_id: id }));

    expect(lessonsOf(await read())[0][1]).toMatchObject({
      resources: [{ id: resources[0].id, learners: 1 }],
      quiz: { id: quiz.id, learners: 1, questions: [{ id: question.id, options }] },
    });
    expect(await dataOf(call(parts.readText, { resource_id: resources[0].id }))).toEqual({
      markdown: '# Ñandú',
    });
  });

  test('is counted by person at each level, and goes only with the part deleted', async () => {
    const scene = await given({ lessons });
    const { tenant, guide, call, read } = scene;
    for (const index of [0, 0, 1]) await giveProgress(scene, guide.lessons[index]);

    expect(await read()).toMatchObject({
      learners: 3,
      topics: [
        { learners: 3, chapters: [{ learners: 3, lessons: [{ learners: 2 }, { learners: 1 }] }] },
      ],
    });

    await dataOf(call(parts.removePart, { part: 'lessons', part_id: guide.lessons[0].id }));

    expect(await tenant.rows('resource_completions')).toHaveLength(1);
    expect(await tenant.rows('quiz_attempts')).toEqual([]);
  });

  test('is not copied with a guide, whose content all is', async () => {
    const scene = await given({
      lessons: [
        {
          resources: ['video', 'youtube'],
          quiz: [
            [true, false],
            [false, true, true],
          ],
        },
        {},
      ],
    });
    const withoutIds = ({ topics }) =>
      JSON.stringify(topics, (key, value) => (key === 'id' ? undefined : value));
    const original = await scene.read();
    await giveProgress(scene, scene.guide.lessons[0]);

    const copy = await dataOf(
      scene.call(api.show, await dataOf(scene.call(api.duplicate, { title: 'Copia' }))),
    );

    expect(copy).toMatchObject({ title: 'Copia', activity_count: 0, learners: 0 });
    expect(withoutIds(copy)).toBe(withoutIds(original));
  });
});

test.each([
  ['no right option', [false, false], false],
  ['no wrong option', [true, true], true],
  ['two right options where one is asked for', [true, true, false], false],
])('a question with %s is refused', async (_, key, allows_several) => {
  const { guide, call } = await given();
  const quiz = quizOf([[true, false], key]);
  quiz.questions[1].allows_several = allows_several;

  expect(
    faultyFields(await call(parts.saveQuiz, { lesson_id: guide.lessons[0].id, ...quiz })),
  ).toEqual(['questions[1].options']);
});

test('a link is a video, a document or refused, by where it leads', async () => {
  const { guide, call, read } = await given({ lessons: [{ resources: [] }] });
  const save = (url) =>
    call(parts.saveLink, { lesson_id: guide.lessons[0].id, title: 'Enlace', url });

  for (const url of [
    'https://youtu.be/abcdefghijk?t=4',
    'https://vimeo.com/76979871',
    'https://docs.google.com/presentation/d/abcdefghijkl/edit',
    'https://raw.githubusercontent.com/a/b/main/guia.md',
  ])
    await dataOf(save(url));

  for (const url of [
    'https://www.youtube.com/@canal',
    'https://vimeo.com.example.test/1',
    'https://example.test/guia.md',
    'https://docs.google.com/forms/d/abcdefghijkl',
  ])
    expect(faultyFields(await save(url))).toEqual(['url']);

  expect(lessonsOf(await read())[0][0].resources.map(({ kind }) => kind)).toEqual([
    'video',
    'video',
    'document',
    'document',
  ]);
});
