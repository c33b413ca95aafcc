import { useTranslation } from 'react-i18next';

import { useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { FormDialog } from '@/ui/form/FormDialog';
import { TextAreaField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { type Shift, shiftMessagesApi } from '@contract/api/checkin';
import { ACTIVITY_LIMITS } from '@contract/rules/activities';

import { messageShift } from '../operations';
import { nameOfShift } from './ShiftFacts';

export function ShiftMessageDialog({ shift, onClose }: { shift: Shift; onClose(): void }) {
  const { t } = useTranslation('checkin');
  const notify = useNotify();
  const submit = useSubmit(messageShift);

  return (
    <FormDialog
      title={t('message.title')}
      subtitle={nameOfShift(shift)}
      submitLabel={t('message.submit')}
      initialValues={{ id: shift.id, message: '' }}
      validate={(values) => problemsWith(shiftMessagesApi.send.input, values)}
      onSubmit={submit}
      onSuccess={({ data }) => notify(t('message.sending', { count: data.recipients }))}
      onClose={onClose}
    >
      <TextAreaField
        name="message"
        label={t('message.label')}
        hint={t('message.hint')}
        rows={5}
        limit={ACTIVITY_LIMITS.message}
        isRequired
      />
    </FormDialog>
  );
}
