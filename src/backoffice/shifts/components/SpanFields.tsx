import { useTranslation } from 'react-i18next';

import { TextField } from '@/ui/form/TextField';
import { useFormat } from '@/ui/format';
import { Columns } from '@/ui/layout';

export function SpanFields() {
  const { t } = useTranslation(['shifts', 'backoffice']);
  const zone = useFormat().zone();

  return (
    <Columns>
      <TextField
        isRequired
        name="starts_at"
        type="datetime-local"
        label={t('form.start')}
        hint={t('backoffice:zone', { zone })}
      />
      <TextField isRequired name="ends_at" type="datetime-local" label={t('form.end')} />
    </Columns>
  );
}
