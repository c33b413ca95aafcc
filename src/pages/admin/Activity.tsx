import { useTranslation } from 'react-i18next';

import { activityManagementFeature, useManagedActivity } from '@/backoffice/activities/model';
import { ActivityHeader } from '@/backoffice/activities/ui';
import { applicationReviewFeature } from '@/backoffice/applications/model';
import { ApplicationList } from '@/backoffice/applications/ui';
import { hoursReviewFeature } from '@/backoffice/hours/model';
import { HoursList } from '@/backoffice/hours/ui';
import { useCan } from '@/store/hooks';
import { BackLink } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import { Tabs } from '@/ui/Tabs';
import { useIdParam } from '@/ui/use-id-param';

export const features = [activityManagementFeature, applicationReviewFeature, hoursReviewFeature];

export default function Activity() {
  const { t } = useTranslation(['backoffice', 'common']);
  const can = useCan();
  const id = useIdParam();
  const read = useManagedActivity(id);

  const tabs = [
    {
      id: 'applications',
      label: t('nav.applications'),
      content: <ApplicationList activityId={id} />,
    },
    can('hours.review') && {
      id: 'hours',
      label: t('nav.hours'),
      content: <HoursList activityId={id} />,
    },
  ];

  return (
    <>
      <BackLink fallback="/admin/activities">{t('common:back')}</BackLink>

      <Loadable isPage read={read} skeleton={<Skeleton height="36rem" />}>
        {({ data }) => (
          <>
            <ActivityHeader activity={data} />
            <Tabs label={data.title} tabs={tabs} />
          </>
        )}
      </Loadable>
    </>
  );
}
