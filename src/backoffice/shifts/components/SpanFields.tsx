import { useTranslation } from 'react-i18next';

import { useTenant } from '@/store/hooks';
import { TextField } from '@/ui/form/TextField';
import { Columns } from '@/ui/layout';

export function SpanFields() {
  const { t } = useTranslation('shifts');
  const zone = useTenant().time_zone.replaceAll('_', ' ');

  return (
    <Columns>
      <TextField
        isRequired
        name="starts_at"
        type="datetime-local"
        label={t('form.start')}
        hint={t('form.zone', { zone })}
      />
      <TextField isRequired name="ends_at" type="datetime-local" label={t('form.end')} />
    </Columns>
  );
}
