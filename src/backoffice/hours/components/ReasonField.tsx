import { useTranslation } from 'react-i18next';

import { TextAreaField } from '@/ui/form/TextField';
import { HOURS_COMMENT } from '@contract/rules/hours';

export function ReasonField() {
  const { t } = useTranslation('backoffice');

  return (
    <TextAreaField
      name="reason"
      label={t('hours.reason')}
      hint={t('hours.reasonHint')}
      limit={HOURS_COMMENT.max}
    />
  );
}
