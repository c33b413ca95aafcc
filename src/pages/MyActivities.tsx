import { QrCode } from 'lucide-react';
import { useTranslation } from 'react-i18next';

import { applicationsFeature } from '@/features/applications/model';
import { MyActivitiesTable } from '@/features/applications/ui';
import { certificatesFeature } from '@/features/certificates/model';
import { ButtonLink } from '@/ui/Button';
import { PageHeader } from '@/ui/layout';

export const features = [applicationsFeature, certificatesFeature];

export default function MyActivities() {
  const { t } = useTranslation(['applications', 'common']);

  return (
    <>
      <PageHeader
        title={t('mine.title')}
        lead={t('mine.lead')}
        actions={
          <ButtonLink to="/passes" variant="outline" icon={QrCode}>
            {t('common:nav.passes')}
          </ButtonLink>
        }
      />
      <MyActivitiesTable />
    </>
  );
}
