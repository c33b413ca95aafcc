import { useTranslation } from 'react-i18next';

import { hoursReviewFeature } from '@/backoffice/hours/model';
import { HoursList } from '@/backoffice/hours/ui';
import { PageHeader } from '@/ui/layout';

export const features = [hoursReviewFeature];

export default function Hours() {
  const { t } = useTranslation('backoffice');

  return (
    <>
      <PageHeader title={t('nav.hours')} lead={t('hours.lead')} />
      <HoursList />
    </>
  );
}
