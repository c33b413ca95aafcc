import { useTranslation } from 'react-i18next';

import { ChoiceList } from '@/backoffice/lists/ui';
import { useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { RadioField } from '@/ui/form/ChoiceField';
import { FormDialog } from '@/ui/form/FormDialog';
import { TextAreaField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import type { Activity } from '@contract/api/activities';
import { adminOutreachApi } from '@contract/api/admin/outreach';
import { ACTIVITY_LIMITS } from '@contract/rules/activities';
import { type Group, GROUPS } from '@contract/rules/notifications';

import { sendMessage } from '../operations';

interface Props {
  activity: Activity;
  sizes: Record<Group, number>;
  onClose(): void;
}

export function MessageDialog({ activity: { id, title }, sizes, onClose }: Props) {
  const { t } = useTranslation('outreach');
  const notify = useNotify();
  const submit = useSubmit(sendMessage);

  const blank: { id: number; group: Group; message: string } = {
    id,
    group: 'accepted',
    message: '',
  };

  return (
    <FormDialog
      title={t('write.title')}
      subtitle={title}
      submitLabel={t('write.submit')}
      initialValues={blank}
      validate={(values) => problemsWith(adminOutreachApi.message.input, values)}
      onSubmit={submit}
      onSuccess={({ data }) => notify(t('sending', { count: data.recipients }))}
      onClose={onClose}
    >
      <ChoiceList>
        <RadioField
          name="group"
          label={t('to')}
          options={GROUPS.map((value) => ({
            value,
            label: t(`groups.${value}`, { size: sizes[value] }),
          }))}
        />
      </ChoiceList>
      <TextAreaField
        name="message"
        label={t('message')}
        hint={t('write.hint')}
        rows={6}
        limit={ACTIVITY_LIMITS.message}
        isRequired
      />
    </FormDialog>
  );
}
