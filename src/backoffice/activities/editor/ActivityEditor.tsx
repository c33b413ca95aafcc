import type { FormikProps } from 'formik';
import { Eye } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';

import { useCan, useNotify, useTenant, useUser } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { Form } from '@/ui/form/Form';
import { SubmitButton } from '@/ui/form/SubmitButton';
import type { Activity } from '@contract/api/activities';
import type { EditableActivity } from '@contract/api/admin/activities';
import { ActivityStatus } from '@contract/rules/activities';

import styles from './ActivityEditor.module.css';
import { Basics } from './Basics';
import { Groups } from './Groups';
import { LeaveGuard } from './LeaveGuard';
import { Preview } from './Preview';
import { usePropose } from './use-propose';
import { useSave } from './use-save';
import { type ActivityValues, problemsOf, toValues } from './values';

/** Edits an activity, or creates one when given none. */
export function ActivityEditor({ activity }: { activity?: EditableActivity }) {
  const { t } = useTranslation(['editor', 'backoffice', 'proposals', 'common']);
  const tenant = useTenant();
  const { id, name, surname, role_name: role, talent } = useUser();
  const navigate = useNavigate();
  const notify = useNotify();

  const [initialValues] = useState(() =>
    toValues(tenant, { id, name, surname, role, image: talent.image }, activity),
  );
  const [isPreviewing, setPreviewing] = useState(false);
  const { save, savedStatus } = useSave(initialValues, activity);
  const isDraft = savedStatus === ActivityStatus.draft;

  const mayPublish = useCan()('activities.publish');
  const propose = usePropose(save);
  const isProposal = ({ status }: ActivityValues) =>
    isDraft && !mayPublish && status !== savedStatus;

  // The button that sends the form says in which status it is saved, and which tab follows.
  const nextTab = useRef('');

  function aim(form: FormikProps<ActivityValues>, status: ActivityStatus, tab = '') {
    nextTab.current = tab;

    return form.setFieldValue('status', status);
  }

  function showSaved({ data }: { data: Activity }, values: ActivityValues) {
    const isPublished =
      initialValues.status === ActivityStatus.draft && data.status !== ActivityStatus.draft;

    if (!isProposal(values))
      notify(isPublished ? t('backoffice:draft.published') : t('common:saved'));
    void navigate(`/admin/activities/${data.id}${nextTab.current}`, { replace: true });
  }

  return (
    <div className={styles.editor}>
      <Form
        guardsChanges
        initialValues={initialValues}
        validate={(values) => problemsOf(tenant, values)}
        onSubmit={(values) => (isProposal(values) ? propose(values) : save(values))}
        onSuccess={showSaved}
      >
        {(form) => (
          <>
            {form.dirty && <LeaveGuard />}
            <Basics
              original={activity}
              onAddShifts={() => aim(form, savedStatus, '?tab=shifts&add').then(form.submitForm)}
            />
            <Groups original={activity} />

            <div className={styles.bar}>
              <Button
                variant="quiet"
                icon={Eye}
                className={styles.previewButton}
                onClick={() => setPreviewing(true)}
              >
                <span>{t('preview.title')}</span>
              </Button>
              {/* First, so that Enter in a field saves and never publishes. */}
              <SubmitButton
                variant={isDraft ? 'outline' : 'primary'}
                onClick={() => aim(form, savedStatus)}
              >
                {isDraft ? t('saveDraft') : t('common:save')}
              </SubmitButton>
              {isDraft && (
                <SubmitButton onClick={() => aim(form, ActivityStatus.open)}>
                  {mayPublish ? t('backoffice:activities.moves.publish') : t('proposals:submit')}
                </SubmitButton>
              )}
            </div>

            {isPreviewing && (
              <Preview
                values={form.values}
                original={activity}
                onClose={() => setPreviewing(false)}
              />
            )}
          </>
        )}
      </Form>
    </div>
  );
}
