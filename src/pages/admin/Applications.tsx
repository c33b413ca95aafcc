import { useTranslation } from 'react-i18next';

import { applicationReviewFeature } from '@/backoffice/applications/model';
import { ApplicationList } from '@/backoffice/applications/ui';
import { PageHeader } from '@/ui/layout';

export const features = [applicationReviewFeature];

export default function Applications() {
  const { t } = useTranslation('backoffice');

  return (
    <>
      <PageHeader title={t('nav.applications')} lead={t('applications.lead')} />
      <ApplicationList />
    </>
  );
}
