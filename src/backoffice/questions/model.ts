export { type QuestionValues, toQuestionDraft, toQuestionValues } from './drafts';
