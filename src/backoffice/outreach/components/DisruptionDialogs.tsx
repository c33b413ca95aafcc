import { useTranslation } from 'react-i18next';

import { useNotify, useTenant } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { FormDialog } from '@/ui/form/FormDialog';
import { TextAreaField, TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { useFormat } from '@/ui/format';
import { Columns, Note } from '@/ui/layout';
import type { Activity } from '@contract/api/activities';
import { adminActivitiesApi } from '@contract/api/admin/activities';
import { ACTIVITY_LIMITS } from '@contract/rules/activities';
import { toWallClock, typedInstant } from '@contract/wall-clock';

import { cancelActivity, postponeActivity } from '../operations';

interface Props {
  activity: Activity;
  onClose(): void;
}

export function CancelDialog({ activity: { id, title }, onClose }: Props) {
  const { t } = useTranslation('outreach');
  const notify = useNotify();
  const submit = useSubmit(cancelActivity);

  return (
    <FormDialog
      isDangerous
      isCancellation
      title={t('cancel.title')}
      subtitle={title}
      submitLabel={t('cancel.submit')}
      initialValues={{ id, message: '' }}
      validate={(values) => problemsWith(adminActivitiesApi.cancel.input, values)}
      onSubmit={submit}
      onSuccess={() => notify(t('cancel.done'))}
      onClose={onClose}
    >
      <Note>{t('cancel.text')}</Note>
      <TextAreaField
        name="message"
        label={t('cancel.message')}
        limit={ACTIVITY_LIMITS.message}
        isRequired
      />
    </FormDialog>
  );
}

export function PostponeDialog({ activity, onClose }: Props) {
  const { t } = useTranslation(['outreach', 'backoffice']);
  const format = useFormat();
  const notify = useNotify();
  const zone = useTenant().time_zone;
  const submit = useSubmit(postponeActivity);

  const onClock = (instant: string | null) => (instant ? toWallClock(zone, instant) : '');

  const initial = {
    id: activity.id,
    activity_from: onClock(activity.activity_from),
    activity_to: onClock(activity.activity_to),
    deadline: activity.deadline ?? '',
    message: '',
  };

  const toInput = (values: typeof initial) => ({
    ...values,
    activity_from: typedInstant(zone, values.activity_from),
    activity_to: typedInstant(zone, values.activity_to),
  });

  return (
    <FormDialog
      title={t('postpone.title')}
      subtitle={activity.title}
      submitLabel={t('postpone.submit')}
      initialValues={initial}
      validate={(values) => problemsWith(adminActivitiesApi.postpone.input, toInput(values))}
      onSubmit={(values) => submit(toInput(values))}
      onSuccess={() => notify(t('postpone.done'))}
      onClose={onClose}
    >
      <Note>{t('postpone.text')}</Note>
      {activity.slot_summary && <Note>{t('postpone.slots')}</Note>}
      <Columns>
        <TextField
          name="activity_from"
          type="datetime-local"
          label={t('postpone.from')}
          hint={t('backoffice:zone', { zone: format.zone() })}
          isRequired
        />
        {!activity.slot_summary && (
          <TextField name="activity_to" type="datetime-local" label={t('postpone.to')} isRequired />
        )}
      </Columns>
      <TextField name="deadline" type="date" label={t('postpone.deadline')} isRequired />
      <TextAreaField name="message" label={t('postpone.message')} limit={ACTIVITY_LIMITS.message} />
    </FormDialog>
  );
}
