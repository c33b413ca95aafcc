import { Formik } from 'formik';
import { Eye } from 'lucide-react';
import { useId } from 'react';
import { useTranslation } from 'react-i18next';

import { QuestionFields } from '@/features/questions/ui';
import { FormContext } from '@/ui/form/context';
import { Note, Row, Stack } from '@/ui/layout';
import type { Question } from '@contract/api/questions';

import { optionsOf, type QuestionValues } from '../drafts';
import styles from './QuestionBuilder.module.css';

const ignore = () => undefined;

/** The questions as people will see them. It can be tried out, in a state of its own that goes nowhere. */
export function QuestionPreview({ questions }: { questions: QuestionValues[] }) {
  const { t } = useTranslation(['catalogs', 'backoffice']);
  const id = useId();

  const shown = questions.map((question, index): Question => ({
    ...question,
    id: index,
    name: question.name.trim() || t('backoffice:questions.numbered', { number: index + 1 }),
    options: [...new Map(optionsOf(question).map((option) => [option.value, option])).values()],
  }));

  return (
    <Stack
      role="group"
      aria-labelledby={id}
      className={styles.preview}
      // Enter in a text box would otherwise submit the form that is being built.
      onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
    >
      <Stack gap="xs">
        <Row>
          <Eye />
          <strong id={id}>{t('preview.title')}</strong>
        </Row>
        <Note>{t('preview.hint')}</Note>
      </Stack>

      {/* What was tried belongs to a position and a type, so it is dropped when those change. */}
      <Formik
        key={questions.map(({ key, type }) => key + type).join()}
        initialValues={{ tried: {} }}
        onSubmit={ignore}
      >
        <FormContext value={{ id, errors: {}, nameField: ignore }}>
          <QuestionFields name="tried" questions={shown} />
        </FormContext>
      </Formik>
    </Stack>
  );
}
