import { adminGuidePartsApi as parts } from '@contract/api/admin/guide-parts';
import { adminGuidesApi as api } from '@contract/api/admin/guides';
import { MAX_PARTS } from '@contract/rules/guides';

import { dataOf, faultyFields, tally, useApp } from '../../support/server';
import { makeGuide, quizOf } from '../../support/server/guides';
import { sceneIn } from './scene';

const app = useApp();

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

describe('the outline', () => {
  test('a lesson moves within its chapter and into another', async () => {
    const { guide, call, read } = await sceneIn(app, { lessons: [{}, {}, {}] });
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
    const { guide, call, read } = await sceneIn(app);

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
    const { call } = await sceneIn(app);
    const add = () => call(parts.addPart, { part: 'topics', title: 'Tema' });

    expect(tally(await Promise.all(Array.from({ length: MAX_PARTS.topics }, add)))).toEqual({
      200: MAX_PARTS.topics - 1,
      '409 too_many_topics': 1,
    });
  });

  test('a full lesson takes no resource from another, and still reorders its own', async () => {
    const { guide, call } = await sceneIn(app, {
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
    const { tenant, captain } = await sceneIn(app, { lessons: [{}, { resources: [] }] });
    await makeGuide(tenant, { title: 'Huerto', author: captain });

    expect(await dataOf(captain.call(api.list, { 'filter[search]': 'INDUCCION' }))).toMatchObject([
      { lesson_count: 2, hidden_count: 1, activity_count: 1 },
    ]);
  });

  test('a guide is read in the same number of queries whatever its size', async () => {
    const lesson = { quiz: [[true, false]] };
    const [small, large] = [
      await sceneIn(app, { lessons: [lesson] }),
      await sceneIn(app, { lessons: Array(5).fill(lesson) }),
    ];

    expect(await app.statementsOf(large.read)).toHaveLength(
      (await app.statementsOf(small.read)).length,
    );
  });
});

describe('progress', () => {
  const lessons = [{ quiz: [[true, false]] }, {}];

  test('survives editing, moving, and detaching the guide', async () => {
    const scene = await sceneIn(app, { lessons });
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
    const scene = await sceneIn(app, { lessons });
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
    const scene = await sceneIn(app, {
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
  const { guide, call } = await sceneIn(app);
  const quiz = quizOf([[true, false], key]);
  quiz.questions[1].allows_several = allows_several;

  expect(
    faultyFields(await call(parts.saveQuiz, { lesson_id: guide.lessons[0].id, ...quiz })),
  ).toEqual(['questions[1].options']);
});

test('a link is a video, a document or refused, by where it leads', async () => {
  const { guide, call, read } = await sceneIn(app, { lessons: [{ resources: [] }] });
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
