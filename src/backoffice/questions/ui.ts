export { QuestionBuilder } from './components/QuestionBuilder';
