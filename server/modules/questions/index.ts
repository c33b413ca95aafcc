export { keepAnswers } from './answers';
export { questionsOfActivity, saveQuestions } from './questions';
