import { useTranslation } from 'react-i18next';

import { activityManagementFeature } from '@/backoffice/activities/model';
import { CurrentActivities, NewActivityButton } from '@/backoffice/activities/ui';
import { overviewFeature } from '@/backoffice/overview/model';
import { WaitingCounts } from '@/backoffice/overview/ui';
import { setupFeature } from '@/backoffice/setup/model';
import { Checklist } from '@/backoffice/setup/ui';
import { useCan } from '@/store/hooks';
import { PageHeader } from '@/ui/layout';

export const features = [overviewFeature, activityManagementFeature, setupFeature];

export default function Overview() {
  const { t } = useTranslation('backoffice');
  const can = useCan();

  return (
    <>
      <PageHeader
        title={t('nav.overview')}
        lead={t('overview.lead')}
        actions={<NewActivityButton />}
      />
      {can('tenant.manage') && <Checklist />}
      <WaitingCounts />
      <CurrentActivities />
    </>
  );
}
