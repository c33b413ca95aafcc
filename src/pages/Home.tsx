import { activitiesFeature } from '@/features/activities/model';
import { applicationsFeature } from '@/features/applications/model';
import { ActivityAction } from '@/features/applications/ui';
import { FloatingChatButton } from '@/features/chat/ui';
import { discoveryFeature } from '@/features/discovery/model';
import { ActivityBrowser, Hero, PastActivities, Tutorials, Welcome } from '@/features/discovery/ui';
import { surveysFeature } from '@/features/surveys/model';
import { Experiences } from '@/features/surveys/ui';
import { toursFeature } from '@/features/tours/model';
import { Tour } from '@/features/tours/ui';

export const features = [
  activitiesFeature,
  applicationsFeature,
  discoveryFeature,
  surveysFeature,
  toursFeature,
];

export default function Home() {
  return (
    <>
      <Welcome actions={<Tour section="home" size="sm" />} />
      <Hero at="top" />
      <ActivityBrowser
        list="home"
        actionFor={(activity) => <ActivityAction activity={activity} place="card" />}
      />
      <Hero at="bottom" />
      <PastActivities />
      <Experiences />
      <Tutorials />
      <FloatingChatButton />
    </>
  );
}
