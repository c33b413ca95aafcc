import { useTranslation } from 'react-i18next';

import { useUser } from '@/store/hooks';
import { Alert } from '@/ui/Alert';
import { useFormat } from '@/ui/format';

/** What the profile lacks and, to someone who was sent here, why they were. */
export function MissingData() {
  const { t } = useTranslation('profile');
  const format = useFormat();
  const {
    email,
    must_complete_profile: isForced,
    missing_profile_fields: missing = [],
  } = useUser();

  const fields = isForced && email === null ? ['email' as const, ...missing] : missing;
  if (fields.length === 0) return null;

  return (
    <Alert tone="warning">
      <p>
        <strong>{t(isForced ? 'forced' : 'extra_msg3')}</strong>
      </p>
      <p>
        {t('missing', { fields: format.list(fields.map((field) => t(`missingFields.${field}`))) })}
      </p>
    </Alert>
  );
}
