import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';

import { Alert } from '@/ui/Alert';

/** Says that a setting keeps something out of sight, and leads to the tab that holds it. */
export function SettingNotice({ tab, children }: { tab: 'flags' | 'rules'; children: string }) {
  const { t } = useTranslation('backoffice');

  return (
    <Alert tone="info">
      {children} <Link to={`/admin/settings?tab=${tab}`}>{t('openSettings')}</Link>
    </Alert>
  );
}
