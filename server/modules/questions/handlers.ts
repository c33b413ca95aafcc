import { adminQuestionsApi } from '@contract/api/admin/questions';
import { questionsApi } from '@contract/api/questions';

import { handle, implement } from '../../http/route';
import { loadQuestions, saveSection } from './questions';

export const publicRoutes = implement<typeof questionsApi>({
  customFields: handle(questionsApi.customFields, async (tx) => ({
    data: (await loadQuestions(tx, 'custom')).map((question) => ({
      ...question,
      title: question.name,
    })),
  })),
});

export const adminRoutes = implement<typeof adminQuestionsApi>({
  list: handle(adminQuestionsApi.list, async (tx, _, { section }) => ({
    data: await loadQuestions(tx, section),
  })),

  save: handle(adminQuestionsApi.save, async (tx, actor, input) => {
    await saveSection(tx, actor, input);

    return { data: await loadQuestions(tx, input.section) };
  }),
});
