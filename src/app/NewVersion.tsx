import { useTranslation } from 'react-i18next';

import { useAppSelector } from '@/store/hooks';
import { Button } from '@/ui/Button';
import { Strip } from '@/ui/Strip';

export function NewVersion() {
  const { t } = useTranslation();
  const isOutdated = useAppSelector((state) => state.device.isOutdated);

  return (
    isOutdated && (
      <Strip>
        {t('version.found')}
        <Button size="sm" onClick={() => location.reload()}>
          {t('version.load')}
        </Button>
      </Strip>
    )
  );
}
