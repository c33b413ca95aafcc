import { CloudOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link, useMatch } from 'react-router-dom';

import { Strip } from '@/ui/Strip';
import { useIsOnline } from '@/ui/use-is-online';

export function OfflineStrip() {
  const { t } = useTranslation('offline');
  const isOnline = useIsOnline();
  const worksOffline = [useMatch('/passes'), useMatch('/checkin/:id')].some(Boolean);

  return (
    !isOnline && (
      <Strip>
        <CloudOff size={16} />
        {t('noSignal')}
        {!worksOffline && <Link to="/passes">{t('toPasses')}</Link>}
      </Strip>
    )
  );
}
