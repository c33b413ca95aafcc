import { useField } from 'formik';
import { Fragment } from 'react';
import { useTranslation } from 'react-i18next';

import { CheckboxGroupField, RadioField, SelectField } from '@/ui/form/ChoiceField';
import { TextField } from '@/ui/form/TextField';
import type { Question } from '@contract/api/questions';
import { RANGE_VALUES } from '@contract/rules/questions';

import { answerKey, type AnswerValues, chosenFor, otherKey } from '../answers';

const asOptions = (values: string[]) => values.map((value) => ({ value, label: value }));

function QuestionField({ name, question }: { name: string; question: Question }) {
  const { t } = useTranslation();
  const field = { name, label: question.name, isRequired: question.isRequired };
  const options = asOptions(question.options.map(({ value }) => value));

  switch (question.type) {
    case 'text':
      return <TextField {...field} />;
    case 'url':
      return <TextField {...field} type="url" autoComplete="url" />;
    case 'range':
      return <RadioField {...field} options={asOptions(RANGE_VALUES)} hint={t('form.scale')} />;
    case 'select':
      return <SelectField {...field} options={options} blank={t('form.choose')} />;
    case 'selectM':
      return <CheckboxGroupField {...field} options={options} />;
  }
}

/** The questions of any form. Their answers live in the form's values, under `name`. */
export function QuestionFields({ name, questions }: { name: string; questions: Question[] }) {
  const { t } = useTranslation();
  const [{ value: answers }] = useField<AnswerValues>(name);

  const choseOther = (question: Question) =>
    question.options.some(
      ({ value, is_other_option }) =>
        is_other_option && chosenFor(question, answers).includes(value),
    );

  return questions.map((question) => (
    <Fragment key={question.id}>
      <QuestionField name={`${name}.${answerKey(question)}`} question={question} />
      {choseOther(question) && (
        <TextField name={`${name}.${otherKey(question)}`} label={t('form.other')} />
      )}
    </Fragment>
  ));
}
