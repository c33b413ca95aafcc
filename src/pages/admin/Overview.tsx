import { useTranslation } from 'react-i18next';

import { activityManagementFeature } from '@/backoffice/activities/model';
import { CurrentActivities, NewActivityButton } from '@/backoffice/activities/ui';
import { overviewFeature } from '@/backoffice/overview/model';
import { WaitingCounts } from '@/backoffice/overview/ui';
import { PageHeader } from '@/ui/layout';

export const features = [overviewFeature, activityManagementFeature];

export default function Overview() {
  const { t } = useTranslation('backoffice');

  return (
    <>
      <PageHeader
        title={t('nav.overview')}
        lead={t('overview.lead')}
        actions={<NewActivityButton />}
      />
      <WaitingCounts />
      <CurrentActivities />
    </>
  );
}
