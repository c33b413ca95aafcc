import { useTranslation } from 'react-i18next';

import { useModals, useNotify } from '@/store/hooks';
import type { ModalProps } from '@/store/modals';
import { useSubmit } from '@/store/use-operation';
import { Alert } from '@/ui/Alert';
import { FormDialog } from '@/ui/form/FormDialog';

import { editHours } from '../sagas';
import { toWork, toWorkValues, useWorkCheck, WorkFields } from './WorkFields';

export function EditHoursDialog({ entry }: ModalProps['editHours']) {
  const { t } = useTranslation(['hours', 'common']);
  const { closeModal } = useModals();
  const notify = useNotify();
  const checkWork = useWorkCheck();
  const edit = useSubmit(editHours);

  return (
    <FormDialog
      title={t('edit')}
      subtitle={entry.activity.title}
      submitLabel={t('common:save')}
      initialValues={toWorkValues(entry)}
      validate={(values) => checkWork(values, entry.activity)}
      onSubmit={(values) => edit({ id: entry.id, ...toWork(values, entry.activity) })}
      onSuccess={() => notify(t('common:sent'))}
      onClose={closeModal}
    >
      {entry.reason && <Alert tone="warning">{t('form.rejected', { reason: entry.reason })}</Alert>}
      <WorkFields activity={entry.activity} />
    </FormDialog>
  );
}
