import { useTranslation } from 'react-i18next';

import { DurationFields, fromDuration, toDuration } from '@/features/hours/ui';
import { useNotify, useToday } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { FormDialog } from '@/ui/form/FormDialog';
import { TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { correction, type HoursRow } from '@contract/api/admin/hours';
import { fullName } from '@contract/text';

import { correctHours } from '../operations';
import { ReasonField } from './ReasonField';

export function CorrectionDialog({ entry, onClose }: { entry: HoursRow; onClose(): void }) {
  const { t } = useTranslation(['backoffice', 'hours', 'common']);
  const today = useToday();
  const notify = useNotify();
  const correct = useSubmit(correctHours);

  const initialValues = {
    ...toDuration(entry.hours),
    activity_day: entry.activity_day,
    reason: '',
  };

  const toCorrection = (values: typeof initialValues) => ({
    id: entry.id,
    hours: fromDuration(values),
    activity_day: values.activity_day,
    reason: values.reason,
  });

  return (
    <FormDialog
      title={t('hours.correct.title')}
      subtitle={`${fullName(entry)} · ${entry.activity.title}`}
      submitLabel={t('common:save')}
      initialValues={initialValues}
      validate={(values) => problemsWith(correction, toCorrection(values))}
      onSubmit={(values) => correct(toCorrection(values))}
      onSuccess={() => notify(t('hours.correct.done'))}
      onClose={onClose}
    >
      <TextField name="activity_day" label={t('hours:form.day')} type="date" max={today} />
      <DurationFields />
      <ReasonField />
    </FormDialog>
  );
}
