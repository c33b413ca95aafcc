export { answerProblems, type AnswerValues, toAnswers, unanswered } from './answers';
