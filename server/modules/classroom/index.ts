import { adminClassroomApi } from '@contract/api/admin/classroom';
import { classroomApi } from '@contract/api/classroom';

import { handle, implement } from '../../http/route';
import { notFound } from '../../refusal';
import { withCount, withData } from '../../replies';
import { lessonFile } from './files';
import { answerQuiz, checkGuide, completeLesson, showGuide } from './learn';
import { listLearners, previewGuide, resetAttempts } from './manage';

export { personalData } from './personal-data';
export { answerQuiz, completeLesson, previewGuide };

const learnerRoutes = implement<typeof classroomApi>({
  guide: handle(classroomApi.guide, async (tx, actor, { id }) => ({
    data: await showGuide(tx, actor, id),
  })),

  check: handle(classroomApi.check, async (tx, actor, { id }) => ({
    data: await checkGuide(tx, actor, id),
  })),

  complete: handle(classroomApi.complete, withData(completeLesson)),

  answer: handle(classroomApi.answer, async (tx, actor, input) => {
    if (input.activityId !== input.id) throw notFound('not_found');

    return { data: await answerQuiz(tx, actor, input) };
  }),
});

const adminRoutes = implement<typeof adminClassroomApi>({
  preview: handle(adminClassroomApi.preview, async (tx, actor, { id }) => ({
    data: await previewGuide(tx, actor, id),
  })),

  learners: handle(adminClassroomApi.learners, listLearners),

  resetAttempts: handle(adminClassroomApi.resetAttempts, withCount(resetAttempts)),
});

export const routes = [...learnerRoutes, ...adminRoutes];

export const downloads = [lessonFile];
