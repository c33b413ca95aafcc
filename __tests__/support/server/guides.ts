import { readFileSync } from 'node:fs';

import { SYSTEM } from '@server/actor';
import { writeCourse } from '@server/demo/guides-writing';
import { attachGuide, loadGuide } from '@server/modules/guides';
import { packagePath } from '@server/paths';

const media = (name: string) => readFileSync(packagePath('server', 'demo', 'guides-media', name));

export const VIDEO = media('welcome.webm');
export const CAPTIONS = media('welcome.vtt');
export const PDF = media('conduct.pdf');

const RESOURCES = {
  video: { name: 'Bienvenida.webm', content: VIDEO, captions: CAPTIONS },
  pdf: { name: 'Código.pdf', content: PDF },
  sheet: { name: 'Lista.csv', content: 'Qué,Listo\nGafete,sí\n' },
  markdown: { title: 'Lectura', markdown: '## Tu papel\n\nAcompañar.\n' },
  youtube: { title: 'Charla', url: 'https://www.youtube.com/watch?v=abcdefghijk' },
  googleDoc: { title: 'Manual', url: 'https://docs.google.com/document/d/abcdefghijklmnop/edit' },
};

/** A quiz from its answer key: a list of questions, each of which lists whether its options are right. */
export const quizOf = (key: boolean[][]) => ({
  name: 'Evaluación',
  questions: key.map((options, index) => ({
    name: `Pregunta ${index + 1}`,
    allows_several: options.filter(Boolean).length > 1,
    options: options.map((is_right, option) => ({ answer: `Opción ${option + 1}`, is_right })),
  })),
});

/**
 * Makes a course of one chapter, and returns it as its managers see it, with its `lessons` in a list.
 * A lesson's `resources` are keys of `RESOURCES` or plans of their own, and its `quiz` is an answer key.
 *
 *     makeGuide(tenant, { activity, lessons: [{ resources: ['video'], quiz: [[true, false]] }, {}] })
 */
export async function makeGuide(
  tenant,
  { activity = undefined, author = SYSTEM, lessons = [{}], ...settings } = {},
) {
  const { files, log } = tenant.app.seeding;

  const plans = lessons.map(({ resources = ['markdown'], quiz, ...lesson }, index) => ({
    title: `Lección ${index + 1}`,
    resources: resources.map((resource) =>
      typeof resource === 'string' ? RESOURCES[resource] : resource,
    ),
    quiz: quiz && quizOf(quiz),
    ...lesson,
  }));

  const id = await writeCourse(
    { tenant: tenant.settings, actor: author, files, log, transact: tenant.transact },
    {
      title: 'Inducción',
      is_automatic: true,
      is_mandatory: false,
      max_attempts: null,
      has_certificate: true,
      topics: [{ title: 'Tema', chapters: [{ title: 'Capítulo', lessons: plans }] }],
      ...settings,
    },
  );

  return tenant.transact(async (tx) => {
    if (activity) await attachGuide(tx, SYSTEM, { id: activity.id, guide_id: id });

    const guide = await loadGuide(tx, SYSTEM, id);

    return {
      ...guide,
      lessons: guide.topics
        .flatMap(({ chapters }) => chapters)
        .flatMap((chapter) => chapter.lessons),
    };
  });
}
