import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';

import { mailedPagesFeature } from '@/features/notifications/model';
import { UnsubscribeForm } from '@/features/notifications/ui';
import { AuthCard } from '@/features/session/ui';

export const features = [mailedPagesFeature];

export default function Unsubscribe() {
  const { t } = useTranslation('notifications');

  return (
    <AuthCard
      title={t('unsubscribe.title')}
      lead={t('unsubscribe.lead')}
      links={<Link to="/notifications?tab=mail">{t('unsubscribe.choose')}</Link>}
    >
      <UnsubscribeForm token={useParams().id ?? ''} />
    </AuthCard>
  );
}
