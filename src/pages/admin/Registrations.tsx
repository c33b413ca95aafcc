import { useTranslation } from 'react-i18next';

import { registrationReviewFeature } from '@/backoffice/registrations/model';
import { RegistrationList } from '@/backoffice/registrations/ui';
import { PageHeader } from '@/ui/layout';

export const features = [registrationReviewFeature];

export default function Registrations() {
  const { t } = useTranslation(['registrations', 'backoffice']);

  return (
    <>
      <PageHeader title={t('backoffice:nav.registrations')} lead={t('review.lead')} />
      <RegistrationList />
    </>
  );
}
