import { endpoint } from '../../endpoint';
import { choice, object } from '../../fields';
import { rowsOf } from '../../replies';
import { PROFILE_SECTIONS } from '../../rules/profile-questions';
import { question, questionDrafts } from '../questions';

const section = choice(PROFILE_SECTIONS).required();

const questions = object({ data: rowsOf(question) });

export const questionForm = object({ questions: questionDrafts().required() });

export const adminQuestionsApi = {
  list: endpoint({
    method: 'GET',
    path: 'admin/questions/{section}',
    summary: 'The questions of one section of the profile',
    access: 'catalogs.manage',
    input: object({ section }),
    output: questions,
  }),

  save: endpoint({
    method: 'POST',
    path: 'admin/questions/{section}',
    summary: 'Replace the questions of a section. One that is left out takes its answers with it',
    access: 'catalogs.manage',
    input: questionForm.shape({ section }),
    output: questions,
  }),
};
