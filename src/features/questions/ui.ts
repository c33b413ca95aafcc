export { QuestionFields } from './components/QuestionFields';
