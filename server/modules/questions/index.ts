import type { Route } from '../../http/route';

export { keepAnswers } from './answers';
export { questionsOfActivity, saveQuestions } from './questions';

export const routes: Route[] = [];
