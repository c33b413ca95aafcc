import { CircleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router-dom';

import { useAppSelector } from '@/store/hooks';
import { Strip } from '@/ui/Strip';

import { selectRefused } from '../slice';

/** Marks are sent from whatever page is open, so a refusal has to show on any. */
export function RefusedStrip() {
  const { t } = useTranslation('checkin');
  const { pathname } = useLocation();

  const paths = useAppSelector(selectRefused).map(({ slotId }) => `/checkin/${slotId}`);
  const elsewhere = paths.filter((path) => path !== pathname);

  return (
    elsewhere[0] && (
      <Strip>
        <CircleAlert size={16} />
        {t('refused.title', { count: elsewhere.length })}
        <Link to={elsewhere[0]}>{t('refused.see')}</Link>
      </Strip>
    )
  );
}
