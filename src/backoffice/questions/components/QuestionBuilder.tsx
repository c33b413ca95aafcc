import { useTranslation } from 'react-i18next';

import { CheckboxField, SelectField } from '@/ui/form/ChoiceField';
import { ListField } from '@/ui/form/ListField';
import { TextAreaField, TextField } from '@/ui/form/TextField';
import { Columns } from '@/ui/layout';
import { hasOptions, QUESTION_LIMITS, QUESTION_TYPES } from '@contract/rules/questions';

import { blankQuestion, type QuestionValues } from '../drafts';

/** Edits the list of `QuestionValues` that the form holds under `name`. */
export function QuestionBuilder({ name }: { name: string }) {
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
          <Columns>
            <TextField name={`${path}.name`} label={t('questions.name')} />
            <SelectField name={`${path}.type`} label={t('questions.type')} options={types} />
          </Columns>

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

          <CheckboxField name={`${path}.isRequired`} label={t('questions.required')} />
        </>
      )}
    </ListField>
  );
}
