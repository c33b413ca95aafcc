import { useTranslation } from 'react-i18next';

import { activitiesFeature, useActivity } from '@/features/activities/model';
import { ActivityView } from '@/features/activities/ui';
import { applicationsFeature } from '@/features/applications/model';
import { ActivityAction } from '@/features/applications/ui';
import { hoursFeature } from '@/features/hours/model';
import { LogHoursButton } from '@/features/hours/ui';
import { BackLink } from '@/ui/layout';
import { Loadable, Skeleton } from '@/ui/States';
import { useIdParam } from '@/ui/use-id-param';

export const features = [activitiesFeature, applicationsFeature, hoursFeature];

export default function ActivityDetail() {
  const { t } = useTranslation();
  const read = useActivity(useIdParam());

  return (
    <>
      <BackLink fallback="/">{t('back')}</BackLink>

      <Loadable isPage read={read} skeleton={<Skeleton height="40rem" />}>
        {(activity) => (
          <ActivityView
            activity={activity}
            action={<ActivityAction activity={activity} place="detail" />}
          >
            <LogHoursButton activity={activity} />
          </ActivityView>
        )}
      </Loadable>
    </>
  );
}
