import { CloudOff } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link, useMatch } from 'react-router-dom';

import { useAppSelector } from '@/store/hooks';
import type { RootState } from '@/store/root';
import { selectIsConnected } from '@/store/socket';
import { Strip } from '@/ui/Strip';
import { useIsOnline } from '@/ui/use-is-online';

/** With one bar of signal a phone says that it is online. The latest request and the socket know better. */
function selectIsCutOff(state: RootState): boolean {
  const latest = Object.values(state.requests.byKey).findLast(({ status }) => status !== 'pending');

  return latest?.failure?.code === 'network' && !selectIsConnected(state);
}

export function OfflineStrip() {
  const { t } = useTranslation('offline');
  const isOnline = useIsOnline();
  const isCutOff = useAppSelector(selectIsCutOff);
  const worksOffline = [useMatch('/passes'), useMatch('/checkin/:id')].some(Boolean);

  return (
    (!isOnline || isCutOff) && (
      <Strip>
        <CloudOff size={16} />
        {t('noSignal')}
        {!worksOffline && <Link to="/passes">{t('toPasses')}</Link>}
      </Strip>
    )
  );
}
