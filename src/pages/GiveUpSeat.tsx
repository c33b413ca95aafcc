import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';

import { mailedPagesFeature } from '@/features/notifications/model';
import { GiveUpSeatForm } from '@/features/notifications/ui';
import { AuthCard } from '@/features/session/ui';

export const features = [mailedPagesFeature];

export default function GiveUpSeat() {
  const { t } = useTranslation('notifications');

  return (
    <AuthCard
      title={t('giveUp.title')}
      lead={t('giveUp.lead')}
      links={<Link to="/">{t('explore')}</Link>}
    >
      <GiveUpSeatForm token={useParams().id ?? ''} />
    </AuthCard>
  );
}
