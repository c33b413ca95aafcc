import { useTranslation } from 'react-i18next';

import { useSubmit } from '@/store/use-operation';
import { CheckboxGroupField, RadioField } from '@/ui/form/ChoiceField';
import { FormDialog } from '@/ui/form/FormDialog';
import { TextField } from '@/ui/form/TextField';
import { problemsWith } from '@/ui/form/validation';
import { adminKeysApi } from '@contract/api/admin/keys';
import { KEY_LIFETIMES_DAYS, KEY_SCOPES } from '@contract/rules/access';

import { createKey } from '../operations';

const { input } = adminKeysApi.create;

export function NewKeyDialog({
  onCreated,
  onClose,
}: {
  onCreated(secret: string): void;
  onClose(): void;
}) {
  const { t } = useTranslation('access');
  const create = useSubmit(createKey);

  return (
    <FormDialog
      title={t('keys.new')}
      submitLabel={t('keys.create')}
      initialValues={{ name: '', scopes: [], days: '90' }}
      validate={(values) => problemsWith(input, values)}
      onSubmit={(values) => create(input.validateSync(values))}
      onSuccess={({ data }) => onCreated(data.secret)}
      onClose={onClose}
    >
      <TextField name="name" label={t('keys.name')} hint={t('keys.nameHint')} />
      <CheckboxGroupField
        name="scopes"
        label={t('keys.scopes')}
        hint={t('keys.scopesHint')}
        options={KEY_SCOPES.map((value) => ({ value, label: t(`scopes.${value}`) }))}
      />
      <RadioField
        name="days"
        label={t('keys.lifetime')}
        options={KEY_LIFETIMES_DAYS.map((days) => ({
          value: String(days),
          label: t('keys.days', { days }),
        }))}
      />
    </FormDialog>
  );
}
