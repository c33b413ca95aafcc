import { useField } from 'formik';
import { useTranslation } from 'react-i18next';

import { CheckboxField, SelectField } from '@/ui/form/ChoiceField';
import { ListField } from '@/ui/form/ListField';
import { TextAreaField, TextField } from '@/ui/form/TextField';
import { Columns } from '@/ui/layout';
import { hasOptions, QUESTION_LIMITS, QUESTION_TYPES } from '@contract/rules/questions';

import { blankQuestion, type QuestionValues } from '../drafts';
import styles from './QuestionBuilder.module.css';
import { QuestionPreview } from './QuestionPreview';

interface Props {
  name: string;
  /** For a form in which no question can be optional. */
  isAllRequired?: boolean;
}

function QuestionList({ name, isAllRequired }: Props) {
  const { t } = useTranslation('backoffice');
  const types = QUESTION_TYPES.map((type) => ({
    value: type,
    label: t(`questions.types.${type}`),
  }));

  return (
    <ListField<QuestionValues>
      name={name}
      max={QUESTION_LIMITS.questions}
      addLabel={t('questions.add')}
      titleOf={(number) => t('questions.numbered', { number })}
      blank={blankQuestion}
    >
      {(path, question) => (
        <>
          <TextField name={`${path}.name`} label={t('questions.name')} />
          <SelectField name={`${path}.type`} label={t('questions.type')} options={types} />

          {hasOptions(question.type) && (
            <Columns>
              <TextAreaField
                name={`${path}.options`}
                label={t('questions.options')}
                hint={t('questions.optionsHint', { max: QUESTION_LIMITS.options })}
                rows={4}
              />
              <TextField
                name={`${path}.other`}
                label={t('questions.other')}
                hint={t('questions.otherHint')}
              />
            </Columns>
          )}

          {!isAllRequired && (
            <CheckboxField name={`${path}.isRequired`} label={t('questions.required')} />
          )}
        </>
      )}
    </ListField>
  );
}

/** Edits the list of `QuestionValues` that the form holds under `name`, beside a live preview. */
export function QuestionBuilder({ name, isAllRequired = false }: Props) {
  const [{ value }] = useField<QuestionValues[]>(name);
  const questions = value.map((question) => ({
    ...question,
    isRequired: question.isRequired || isAllRequired,
  }));

  return (
    <div className={styles.builder}>
      <div className={styles.editor}>
        <QuestionList name={name} isAllRequired={isAllRequired} />
      </div>
      {questions.length > 0 && <QuestionPreview questions={questions} />}
    </div>
  );
}
