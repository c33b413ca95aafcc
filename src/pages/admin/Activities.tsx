import { useTranslation } from 'react-i18next';

import { activityManagementFeature } from '@/backoffice/activities/model';
import { ActivityList, NewActivityButton } from '@/backoffice/activities/ui';
import { PageHeader } from '@/ui/layout';

export const features = [activityManagementFeature];

export default function Activities() {
  const { t } = useTranslation('backoffice');

  return (
    <>
      <PageHeader
        title={t('nav.activities')}
        lead={t('activities.lead')}
        actions={<NewActivityButton />}
      />
      <ActivityList />
    </>
  );
}
