import { activitiesFeature } from '@/features/activities/model';
import { ActivityBrowser, Welcome } from '@/features/activities/ui';
import { applicationsFeature } from '@/features/applications/model';
import { ActivityAction } from '@/features/applications/ui';

export const features = [activitiesFeature, applicationsFeature];

export default function Home() {
  return (
    <>
      <Welcome />
      <ActivityBrowser
        actionFor={(activity) => <ActivityAction activity={activity} place="card" />}
      />
    </>
  );
}
