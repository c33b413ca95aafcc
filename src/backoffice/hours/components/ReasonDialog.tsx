import { useTranslation } from 'react-i18next';

import { useNotify } from '@/store/hooks';
import { useSubmit } from '@/store/use-operation';
import { FormDialog } from '@/ui/form/FormDialog';
import { problemsWith } from '@/ui/form/validation';
import { useFormat } from '@/ui/format';
import { type HoursRow, reasoned } from '@contract/api/admin/hours';
import { fullName } from '@contract/text';

import { rejectHours, voidHours } from '../operations';
import { ReasonField } from './ReasonField';

interface Props {
  verdict: 'reject' | 'void';
  rows: HoursRow[];
  onClose(): void;
}

export function ReasonDialog({ verdict, rows, onClose }: Props) {
  const { t } = useTranslation('backoffice');
  const format = useFormat();
  const notify = useNotify();
  const submit = useSubmit(verdict === 'reject' ? rejectHours : voidHours);

  return (
    <FormDialog
      isDangerous
      title={t(`hours.${verdict}.title`)}
      subtitle={format.list([...new Set(rows.map(fullName))])}
      submitLabel={t(`hours.${verdict}.action`)}
      initialValues={{ reason: '' }}
      validate={(values) => problemsWith(reasoned, values)}
      onSubmit={({ reason }) => submit({ ids: rows.map(({ id }) => id), reason })}
      onSuccess={({ data }) => notify(t(`hours.${verdict}.done`, { count: data.changed }))}
      onClose={onClose}
    >
      <p>{t(`hours.${verdict}.text`)}</p>
      <ReasonField />
    </FormDialog>
  );
}
