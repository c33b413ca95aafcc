import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';

import { QuestionBuilder } from '@/backoffice/questions/ui';
import { useNotify, useTenant } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { changesBetween } from '@/ui/form/changes';
import { Form } from '@/ui/form/Form';
import { SubmitButton } from '@/ui/form/SubmitButton';
import { TextAreaField } from '@/ui/form/TextField';
import { Actions, Card, Note } from '@/ui/layout';
import type { Activity } from '@contract/api/activities';
import { ACTIVITY_LIMITS, ActivityStatus } from '@contract/rules/activities';

import { createActivity, updateActivity } from '../operations';
import styles from './ActivityEditor.module.css';
import { LeaveGuard } from './LeaveGuard';
import { AboutSection, ScheduleSection, SeatsSection } from './sections';
import { type ActivityValues, problemsOf, toActivity, toValues } from './values';

/** Edits an activity, or creates one when given none. */
export function ActivityEditor({ activity }: { activity?: Activity }) {
  const { t } = useTranslation(['backoffice', 'activities', 'common']);
  const tenant = useTenant();
  const navigate = useNavigate();
  const notify = useNotify();
  const create = useSubmit(createActivity);
  const update = useSubmit(updateActivity);

  const [initialValues] = useState(() => toValues(tenant, activity));
  const isDraft = initialValues.status === ActivityStatus.draft;

  function save(values: ActivityValues) {
    const changes = changesBetween(toActivity(tenant, initialValues), toActivity(tenant, values));

    return activity
      ? update({ ...changes, id: activity.id })
      : create({ ...changes, title: values.title });
  }

  function showSaved({ data }: { data: Activity }) {
    notify(
      isDraft && data.status !== ActivityStatus.draft ? t('editor.published') : t('common:saved'),
    );
    void navigate(`/admin/activities/${data.id}`, { replace: true });
  }

  return (
    <div className={styles.editor}>
      <Form
        guardsChanges
        initialValues={initialValues}
        validate={(values) => problemsOf(tenant, values)}
        onSubmit={save}
        onSuccess={showSaved}
      >
        {({ dirty, setFieldValue }) => (
          <>
            {dirty && <LeaveGuard />}
            <AboutSection />
            <ScheduleSection />
            <SeatsSection />

            <Card title={t('editor.form')}>
              <Note>{t('editor.formHint')}</Note>
              <QuestionBuilder name="form.fields" />
              <TextAreaField
                name="terms_and_conditions"
                label={t('activities:detail.terms')}
                hint={t('editor.termsHint')}
                limit={ACTIVITY_LIMITS.terms}
                rows={4}
              />
            </Card>

            <div className={styles.bar}>
              <Actions>
                {/* First, so that Enter in a field saves and never publishes. */}
                <SubmitButton
                  variant={isDraft ? 'outline' : 'primary'}
                  onClick={() => setFieldValue('status', initialValues.status)}
                >
                  {isDraft ? t('editor.saveDraft') : t('common:save')}
                </SubmitButton>
                {isDraft && (
                  <SubmitButton onClick={() => setFieldValue('status', ActivityStatus.open)}>
                    {t('activities.moves.publish')}
                  </SubmitButton>
                )}
              </Actions>
            </div>
          </>
        )}
      </Form>
    </div>
  );
}
