import { useFormikContext } from 'formik';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

import {
  type QuestionValues,
  toQuestionDraft,
  toQuestionValues,
} from '@/backoffice/questions/model';
import { QuestionBuilder } from '@/backoffice/questions/ui';
import { SettingNotice } from '@/backoffice/setup/ui';
import { useNotify, useTenant } from '@/store/hooks';
import { useFirstFresh, useRead, useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { Form } from '@/ui/form/Form';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { problemsWith } from '@/ui/form/validation';
import { useFormat } from '@/ui/format';
import { Actions, Card, Note } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import { questionForm } from '@contract/api/admin/questions';
import type { Question } from '@contract/api/questions';
import {
  asksSection,
  type ProfileSection,
  requiresEveryAnswer,
} from '@contract/rules/profile-questions';

import { listQuestions, saveQuestions } from '../operations';

interface Values {
  questions: QuestionValues[];
}

const toDrafts = ({ questions }: Values) => ({ questions: questions.map(toQuestionDraft) });

/** Says beforehand what saving would destroy. */
function LossWarning({ saved }: { saved: Question[] }) {
  const { t } = useTranslation('catalogs');
  const format = useFormat();
  const { questions } = useFormikContext<Values>().values;

  const removed = saved.filter(({ id }) => !questions.some((kept) => kept.id === id));
  if (removed.length === 0) return null;

  return (
    <Alert tone="warning">
      {t('questions.loss', { names: format.list(removed.map(({ name }) => `“${name}”`)) })}
    </Alert>
  );
}

function SectionForm({ section, loaded }: { section: ProfileSection; loaded: Question[] }) {
  const { t } = useTranslation(['catalogs', 'common']);
  const notify = useNotify();
  const save = useSubmit(saveQuestions);
  const [saved, setSaved] = useState(loaded);

  return (
    <Form
      // A new question gets its id by being saved, and the form must start over to learn it.
      key={saved.map(({ id }) => id).join()}
      guardsChanges
      initialValues={{ questions: saved.map(toQuestionValues) }}
      validate={(values) => problemsWith(questionForm, toDrafts(values))}
      onSubmit={(values) => save({ section, ...toDrafts(values) })}
      onSuccess={({ data }) => {
        setSaved(data);
        notify(t('common:saved'));
      }}
    >
      <QuestionBuilder name="questions" isAllRequired={requiresEveryAnswer(section)} />
      <LossWarning saved={saved} />
      <Actions>
        <SubmitButton>{t('questions.save')}</SubmitButton>
      </Actions>
    </Form>
  );
}

export function SectionEditor({ section }: { section: ProfileSection }) {
  const { t } = useTranslation('catalogs');
  const isAsked = asksSection(useTenant(), section);
  const read = useFirstFresh(useRead(listQuestions, { section }));

  return (
    <Card>
      <Note>{t(`${section}.lead`)}</Note>
      {!isAsked && <SettingNotice tab="flags">{t('questions.off')}</SettingNotice>}

      <Loadable read={read} skeleton={<Skeleton height="26rem" />}>
        {({ data }) => <SectionForm section={section} loaded={data} />}
      </Loadable>
    </Card>
  );
}
